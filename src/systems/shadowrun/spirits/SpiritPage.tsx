import { keepInPlace } from '~/browser/keep-in-place.ts';
import { Heading } from '~/components/Heading.tsx';
import type { Entries } from '~/islands/fields.ts';
import { Inputs } from '~/islands/Inputs.tsx';
import type { Island, ViewProps } from '~/islands/island.ts';
import { writeQuery } from '~/islands/query.ts';
import { diceCount } from '~/islands/words.ts';
import { choiceFor, withPick } from '~/rules/shadowrun/picks.ts';
import type { SpiritType } from '~/rules/shadowrun/spirit.ts';
import { CopyLink } from '~/share/CopyLink.tsx';
import type { Quoted } from '~/share/quote.ts';
import { damageFields } from './damage.ts';
import { OptionalPowers, REFUSED_TICK } from './OptionalPowers.tsx';
import { outcomeOf, rollAfter } from './outcome.ts';
import { readPicks, writePicks } from './pick-links.ts';
import { PICK_LABELS } from './pick-refusal.ts';
import { NO_ROLL, queryWhileSet, ROLL_ENTRIES } from './roller/Tray.tsx';
import { Attacks, type StatusLinks } from './stat-block/Attacks.tsx';
import { Defenses } from './stat-block/Defenses.tsx';
import { PowerRow } from './stat-block/PowerRow.tsx';
import { OtherStats, Stats } from './stat-block/Stats.tsx';
import { spiritFields } from './stat-block/summoned.ts';
import { type Tile, Tiles } from './Tiles.tsx';

/** A tap on "Add to fight". */
export interface FightTap {
  type: SpiritType;
  entries: Entries;
  event: MouseEvent;
}

export interface SpiritPageData {
  type: SpiritType;
  /** Every type of its edition. */
  tiles: Tile[];
  source: string;
  summonLink: string;
  attackLink: string;
  cardsLink: string;
  statuses: StatusLinks;
  /** Where the notation is explained. */
  notationLink: string;
  /** The page's script supplies it. */
  onFight?(tap: FightTap): void;
}

function SpiritPage({
  type,
  tiles,
  source,
  statuses,
  entries,
  change,
  link,
  live,
  onFight,
  ...links
}: ViewProps & SpiritPageData) {
  const { spirit, taken, disrupted, refusal, toDrop } = outcomeOf(type, entries);
  const choices = readPicks(entries.choices);
  const edit = (patch: Entries) => change({ [REFUSED_TICK]: '', ...rollAfter(type, entries, patch), ...patch });
  const who = `${type.title}, Force ${spirit?.force}`;
  const rolls = disrupted ? undefined : { edition: type.edition, who, entries, change, link };
  const state = disrupted
    ? 'It is disrupted.'
    : spirit?.wounds
      ? `Wounds take ${diceCount(spirit.wounds)} from all but its soak.`
      : '';
  const drop = (id: string) => edit({ optional: writePicks(withPick(readPicks(entries.optional), id, undefined)) });
  const query = `?spirit=${type.id}&${writeQuery(spiritFields, entries)}`;
  const picked = spirit?.powers.filter(({ optional }) => optional) ?? [];
  const quote = async (): Promise<Quoted> => {
    if (refusal || !spirit) return { gist: refusal?.message, facts: [] };
    const { spiritFacts } = await import('./quotes.ts');
    return { ...(disrupted && { gist: state }), facts: [...spiritFacts(spirit), ['Source', source]] };
  };

  return (
    <fieldset class="spirit steady" disabled={!live}>
      <div class="force">
        <Inputs
          prefix="spirit"
          fields={[['force', spiritFields.force]]}
          entries={entries}
          refusal={refusal}
          change={edit}
        />
        <CopyLink link={link} quote={quote} />
        {refusal && (
          <p role="alert">
            {refusal.message}{' '}
            {toDrop?.map(({ id, title }) => (
              <button key={id} type="button" onClick={() => drop(id)}>
                Drop {title}
              </button>
            ))}
            {refusal.names.includes('pool') && (
              <button type="button" onClick={() => change(NO_ROLL)}>
                Clear the roll
              </button>
            )}
            {!toDrop && refusal.names.some((name) => name in PICK_LABELS) && (
              <button type="button" onClick={() => edit({ optional: '', choices: '' })}>
                Clear my picks
              </button>
            )}
          </p>
        )}
        {state && <p class="hurt">{state}</p>}
      </div>
      <div class="fight">
        {spirit && <Stats spirit={spirit} rolls={rolls} />}
        <p class="glance">
          <b>Powers</b>
          {type.powers.map(({ id, title }) => (
            <a key={id} href={`#has-${id}`}>
              {title}
            </a>
          ))}
          {picked.map(({ id, title }) => (
            <a key={`${id} picked`} href={`#may-take-${id}`}>
              {title}
            </a>
          ))}
          {spirit && !toDrop && spirit.allowance > picked.length && (
            <a href="#its-optional-powers">
              <i>pick {spirit.allowance - picked.length} more</i>
            </a>
          )}
        </p>
        <div class="to-fight" data-actions>
          <button type="button" disabled={!!refusal} onClick={(event) => onFight?.({ type, entries, event })}>
            Add to fight
          </button>
          <div id="added" aria-live="polite" />
        </div>
        {spirit && (
          <>
            <Heading id="attacks">Attacks</Heading>
            <Attacks attacks={spirit.attacks} statuses={statuses} rolls={rolls} />
            <Heading id="defence">Defence</Heading>
            <Defenses spirit={spirit} rolls={rolls} />
            <p class="onward">
              <a
                href={`${links.attackLink}?spirit=${type.id}&force=${spirit.force}${taken && !disrupted ? `&taken=${taken}` : ''}`}
              >
                Can I hurt it?
              </a>
            </p>
          </>
        )}
        <Heading id="its-damage">Damage</Heading>
        <div class="damage">
          <Inputs
            prefix="spirit"
            fields={Object.entries(damageFields(type))}
            entries={entries}
            refusal={refusal}
            change={(patch) => keepInPlace(document.getElementById('its-damage') as Element, () => edit(patch))}
          />
          <p aria-live="polite">{state || 'Mark the boxes that it has taken, and its pools will follow.'}</p>
        </div>
        {spirit && (
          <>
            <Heading id="skills-and-movement">Skills and movement</Heading>
            <OtherStats spirit={spirit} />
            <p class="note">
              Tap any pool to roll it. Add an attack’s net hits to its damage.{' '}
              <a href={links.notationLink}>How to read a stat block</a>.
            </p>
          </>
        )}
      </div>
      <div>
        <Heading id="its-powers">Powers</Heading>
        <ul id="powers" class="powers">
          {type.powers.map((power) => (
            <PowerRow
              key={power.id}
              id={`has-${power.id}`}
              power={power}
              spirit={spirit}
              rolls={rolls}
              choice={choiceFor(choices, power.id) ?? ''}
              onChoice={(choice) => edit({ choices: writePicks(withPick(choices, power.id, choice || undefined)) })}
            />
          ))}
        </ul>
      </div>
      <div class="extra">
        <Heading id="its-optional-powers">Optional powers</Heading>
        <OptionalPowers type={type} spirit={spirit} rolls={rolls} statuses={statuses} entries={entries} change={edit} />
        <a class="primary" href={links.summonLink + query}>
          Work out this summoning
        </a>
        <p>
          <a href={links.cardsLink + query}>Print it as a card</a>
        </p>
      </div>
      <nav aria-label="Spirit types">
        <Tiles tiles={tiles} force={spirit?.force} />
      </nav>
    </fieldset>
  );
}

export function spiritPage(data: SpiritPageData): Island {
  return {
    View: (props) => <SpiritPage {...data} {...props} />,
    query: (entries) =>
      writeQuery(spiritFields, entries) +
      queryWhileSet([...Object.keys(damageFields(data.type)), ...ROLL_ENTRIES], entries),
  };
}
