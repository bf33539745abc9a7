import { Sigil } from '~/components/Sigil.tsx';
import { listed } from '~/islands/words.ts';
import { ATTRIBUTES, type Attributes } from '~/rules/shadowrun/attributes.ts';
import { EDITIONS } from '~/rules/shadowrun/editions.ts';
import { standingOf } from '~/rules/shadowrun/roster.ts';
import type { Spirit, SpiritType } from '~/rules/shadowrun/spirit.ts';
import { boxesOn } from '~/rules/shadowrun/spirit-damage.ts';
import { SPIRIT_RULES } from '~/rules/shadowrun/spirit-rules.ts';
import type { CardActions } from '~/table/controls/Cards.tsx';
import { Editor } from '~/table/controls/Editor.tsx';
import { Button, Fold, tallyField } from '~/table/controls/forms.tsx';
import { remove, stillThere } from '~/table/find.ts';
import { actOn } from '~/table/session.ts';
import { setBoxes } from './boxes.ts';
import type { Shadowrunner } from './character.ts';
import { Editing } from './Editing.tsx';
import { SpiritActions } from './SpiritActions.tsx';
import { SpiritPicks } from './SpiritPicks.tsx';
import { StatBlock } from './StatBlock.tsx';
import type { RosterSpirit } from './spirit.ts';
import { chosen, statBlockOf } from './spirit-types.ts';
import { describeStanding } from './standing.ts';
import { statusWords } from './status-words.ts';

const ANY_ATTRIBUTES = Object.fromEntries(ATTRIBUTES.map((name) => [name, 1])) as Attributes;

/** An edition's monitors, for their names and what each takes. A spirit with no type has them too. */
const tracksOf = (edition: RosterSpirit['edition']) => SPIRIT_RULES[edition].monitors(ANY_ATTRIBUTES);

const picksLeft = ({ allowance, powers }: Spirit) => allowance - powers.filter(({ optional }) => optional).length;

const tallyFields = Object.fromEntries(
  Object.values(EDITIONS).map(({ id }) => {
    const tracks = tracksOf(id).map(({ name, label, takes }) => [
      name,
      tallyField(takes.length > 1 ? 'Damage' : `${label} damage`),
    ]);
    return [id, { services: tallyField('Services left'), ...Object.fromEntries(tracks) }];
  }),
);

function talliesOf({ edition, services, damage }: RosterSpirit) {
  return { services, ...Object.fromEntries(tracksOf(edition).map((track) => [track.name, boxesOn(track, damage)])) };
}

interface Props {
  who: Shadowrunner;
  spirit: RosterSpirit;
  types: readonly SpiritType[];
  summonable: readonly SpiritType[];
  here: CardActions<Shadowrunner>;
}

export function SpiritCard({ who, spirit, types, summonable, here }: Props) {
  const block = statBlockOf(spirit);
  const type = block?.type;
  const title = [spirit.nickname, type?.title ?? (spirit.type || 'Spirit'), `Force ${spirit.force}`]
    .filter(Boolean)
    .join(', ');
  const mine = ({ spirits }: Shadowrunner) => stillThere(spirits, spirit);
  const storeTally = (draft: Shadowrunner, name: string, value: number) => {
    const track = tracksOf(spirit.edition).find((monitor) => monitor.name === name);
    if (track) setBoxes(mine(draft), track, value);
    else mine(draft).services = value;
    return standingOf(mine(draft), block?.monitors) === 'disrupted' ? 'It is disrupted.' : undefined;
  };
  const dismiss = ({ spirits }: Shadowrunner) => {
    remove(spirits, spirit);
    return `${title} is gone.`;
  };
  const unpicked = block ? picksLeft(block) : 0;
  const statuses = listed(spirit.statuses.map((status) => statusWords(spirit, status)));
  const endStatuses = (draft: Shadowrunner) => {
    mine(draft).statuses = [];
    return `${title}, is no longer ${statuses}.`;
  };
  return (
    <section class="item" aria-label={title}>
      <div class="row">
        <h4>
          {type && <Sigil path={type.sigil} />} {title}
        </h4>
        <Button onClick={() => here.actOn(dismiss)}>Dismiss</Button>
      </div>
      <Editor
        who={who}
        about={title}
        fields={tallyFields[spirit.edition]}
        valuesIn={(character) => talliesOf(mine(character))}
        store={storeTally}
      />
      <p class={standingOf(spirit, block?.monitors) === 'disrupted' ? 'broken' : 'note'}>
        {describeStanding(spirit, block?.monitors)}
      </p>
      {statuses && (
        <>
          <p class="note">It is {statuses}, which only its row in a fight counts, so roll it and hit it there.</p>
          <p class="row">
            <Button onClick={() => actOn(who, endStatuses)}>End its statuses</Button>
          </p>
        </>
      )}
      <SpiritActions {...{ who, spirit, block }} />
      {block && <StatBlock block={block} spirit={spirit} title={title} />}
      <Fold title={`Type and optional powers${unpicked > 0 ? ` (${unpicked} to pick)` : ''}`} open={!type}>
        <SpiritPicks
          {...{ types, summonable }}
          spirit={chosen(spirit)}
          onChange={(picking) =>
            actOn(who, (draft) => {
              Object.assign(mine(draft), picking(mine(draft)));
              return `${title}. Changed its type or powers.`;
            })
          }
        />
      </Fold>
      <Fold title="Name, Force and binding">
        <Editing>{({ SpiritDetails }) => <SpiritDetails who={who} spirit={spirit} />}</Editing>
      </Fold>
    </section>
  );
}
