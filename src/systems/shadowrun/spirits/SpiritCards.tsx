import { Sigil } from '~/components/Sigil.tsx';
import { choice } from '~/islands/controls/choice.tsx';
import { type Entries, orRefusal, Refusal, readValues } from '~/islands/fields.ts';
import { Inputs } from '~/islands/Inputs.tsx';
import type { Island } from '~/islands/island.ts';
import { writeQuery } from '~/islands/query.ts';
import type { Spirit, SpiritType } from '~/rules/shadowrun/spirit.ts';
import { CopyLink } from '~/share/CopyLink.tsx';
import type { Quoted } from '~/share/quote.ts';
import { PowersInBrief } from './PowersInBrief.tsx';
import { closingRoll, type RollingView, rollQuery, rollsOf } from './roller/among.ts';
import { Attacks, type StatusLinks } from './stat-block/Attacks.tsx';
import { Defenses } from './stat-block/Defenses.tsx';
import { OtherStats, Stats } from './stat-block/Stats.tsx';
import { spiritFields, summoned } from './stat-block/summoned.ts';

export interface CardsData {
  /** The edition's, as in SR6. */
  label: string;
  types: SpiritType[];
  statuses: StatusLinks;
}

function Card({ spirit, label, statuses, view }: Omit<CardsData, 'types'> & { spirit: Spirit; view: RollingView }) {
  const { type, force, powers, allowance, monitors } = spirit;
  const rolls = rollsOf(type.id, spirit, view);
  const picked = powers.filter(({ optional }) => optional);
  const open = type.optional.filter(({ id }) => !picked.some((power) => power.id === id));
  return (
    <section class="card">
      <h2>
        <Sigil path={type.sigil} /> {type.title}{' '}
        <span class="badge">
          {label} · Force {force}
        </span>
      </h2>
      <Stats spirit={spirit} rolls={rolls} />
      <Attacks attacks={spirit.attacks} statuses={statuses} rolls={rolls} />
      <Defenses spirit={spirit} rolls={rolls} />
      <PowersInBrief spirit={spirit} withoutAttacks rolls={rolls} />
      {allowance > picked.length && (
        <>
          <h3>Optional: tick {allowance - picked.length}</h3>
          <PowersInBrief spirit={spirit} powers={open} class="to-tick" rolls={rolls} />
        </>
      )}
      <OtherStats spirit={spirit} />
      {monitors.map(({ label: name, boxes }) => (
        <p key={name} class="boxes">
          {name} {'☐'.repeat(boxes)}
        </p>
      ))}
      <p class="boxes">Services ______</p>
    </section>
  );
}

const NO_PICKS = { optional: '', choices: '' };

export function spiritCards({ label, types, statuses }: CardsData): Island {
  const names = Object.fromEntries(types.map(({ id, name }) => [id, name]));
  const fields = {
    ...spiritFields,
    spirit: choice<string>({ label: 'Spirit', choices: { all: 'All types', ...names } }),
  };
  const spiritsFor = (entries: Entries) => {
    const wanted = readValues(fields, entries).spirit;
    return types.filter(({ id }) => ['all', id].includes(wanted)).map((type) => summoned(type, entries));
  };
  return {
    query: (entries) => writeQuery(fields, entries) + rollQuery(entries),
    View({ entries, change, link, live }) {
      const outcome = orRefusal(() => spiritsFor(entries));
      const [refusal, spirits] = outcome instanceof Refusal ? [outcome, []] : [undefined, outcome];
      // Picks belong to the type that they were made for.
      const edit = (patch: Entries) => closingRoll(change)('spirit' in patch ? { ...NO_PICKS, ...patch } : patch);
      const quote = async (): Promise<Quoted> => {
        const [first, second] = spirits;
        if (!first) return { gist: refusal?.message, facts: [] };
        if (second) return { facts: [['Force', String(first.force)]] };
        return { title: first.type.title, facts: (await import('./quotes.ts')).spiritFacts(first) };
      };
      return (
        <>
          <fieldset class="card-choices" disabled={!live}>
            <Inputs prefix="cards" fields={Object.entries(fields)} entries={entries} refusal={refusal} change={edit} />
            {refusal && <p role="alert">{refusal.message}</p>}
            <button type="button" onClick={() => print()}>
              Print
            </button>{' '}
            {(entries.optional || entries.choices) && (
              <button type="button" onClick={() => edit(NO_PICKS)}>
                Clear my picks
              </button>
            )}{' '}
            <CopyLink link={link} quote={quote} />
          </fieldset>
          <div class="cards">
            {spirits.map((spirit) => (
              <Card
                key={spirit.type.id}
                spirit={spirit}
                label={label}
                statuses={statuses}
                view={{ entries, change, link }}
              />
            ))}
          </div>
        </>
      );
    },
  };
}
