import type { Entries } from '~/islands/fields.ts';
import { choiceFor, withPick } from '~/rules/shadowrun/picks.ts';
import type { Spirit, SpiritType } from '~/rules/shadowrun/spirit.ts';
import { readPicks, writePicks } from './pick-links.ts';
import { pickRefusal } from './pick-refusal.ts';
import { Value } from './Rows.tsx';
import type { Rolls } from './roller/Tray.tsx';
import type { StatusLinks } from './stat-block/Attacks.tsx';
import { PowerRow } from './stat-block/PowerRow.tsx';

/** Names the power whose tick was just refused. It is no field, so no link carries it. */
export const REFUSED_TICK = 'one-too-many';

interface Props {
  type: SpiritType;
  /** Undefined while the inputs are refused. */
  spirit?: Spirit;
  rolls?: Rolls;
  statuses: StatusLinks;
  entries: Entries;
  change(patch: Entries): void;
}

export function OptionalPowers({ type, spirit, rolls, statuses, entries, change }: Props) {
  const picks = readPicks(entries.optional);
  const pick = (id: string, choice?: string) => change({ optional: writePicks(withPick(picks, id, choice)) });
  const noRoom =
    spirit &&
    picks.length >= spirit.allowance &&
    pickRefusal({
      list: 'optional',
      kind: 'too-many',
      force: spirit.force,
      allowance: spirit.allowance,
      picked: picks.length + 1,
    }).message;
  const tick = (id: string) => {
    if (choiceFor(picks, id) !== undefined) pick(id);
    else if (noRoom) change({ [REFUSED_TICK]: id });
    else pick(id, '');
  };
  return (
    <>
      <p class="note">
        At this Force it may take <Value name="optional-powers" value={spirit?.allowance} />. You have ticked{' '}
        {picks.length}.
      </p>
      <ul id="optional-powers" class="powers">
        {type.optional.map((power) => (
          <PowerRow
            key={power.id}
            id={`may-take-${power.id}`}
            power={power}
            spirit={spirit}
            rolls={rolls}
            statuses={statuses}
            choice={choiceFor(picks, power.id)}
            onChoice={(choice) => pick(power.id, choice)}
            refusal={(entries[REFUSED_TICK] === power.id && noRoom) || undefined}
            tick={
              <input
                type="checkbox"
                autocomplete="off"
                aria-label={power.title}
                checked={choiceFor(picks, power.id) !== undefined}
                onChange={() => tick(power.id)}
              />
            }
          />
        ))}
      </ul>
    </>
  );
}
