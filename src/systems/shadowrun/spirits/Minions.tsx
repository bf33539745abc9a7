import { choice } from '~/islands/controls/choice.tsx';
import { orRefusal, Refusal, readValues } from '~/islands/fields.ts';
import { Inputs } from '~/islands/Inputs.tsx';
import type { Island } from '~/islands/island.ts';
import { Output, Outputs, type Result } from '~/islands/Output.tsx';
import { writeQuery } from '~/islands/query.ts';
import { capitalise } from '~/islands/words.ts';
import { BODY_BY_MATERIAL, homunculus, type Material, type Minion, watcher } from '~/rules/shadowrun/sr5/minions.ts';
import { CopyLink } from '~/share/CopyLink.tsx';
import type { Quoted } from '~/share/quote.ts';
import { forceField } from '../force.ts';
import { PoolButton } from './PoolButton.tsx';
import { attributeResults, result } from './results.ts';
import { closingRoll, type RollingView, rollQuery, rollsOf } from './roller/among.ts';
import type { Placed } from './roller/pools.ts';
import { Tray } from './roller/Tray.tsx';

const materials = Object.entries(BODY_BY_MATERIAL).map(([id, body]) => [
  id,
  `${capitalise(id.replace('-', ' '))} (Body ${body})`,
]);

const fields = {
  force: forceField(4),
  material: choice<Material>({ label: 'Homunculus’s material', choices: Object.fromEntries(materials) }),
};

interface Block {
  id: string;
  /** Its attributes, and then the rest, which start with its initiative. */
  rows: Result[][];
  pool: Placed;
}

function block(id: string, { attributes, initiative, skillRating }: Minion, label: string, more: Result[] = []): Block {
  const others = [
    result('initiative', label, initiative.score, `${initiative.score}+${initiative.dice}D6`),
    result('skills', 'Skills', skillRating),
    ...more,
  ];
  const rows = [attributeResults(attributes), others];
  const pool = { id: 'initiative', label, initiative };
  return { id, pool, rows: rows.map((row) => row.map((one) => ({ ...one, name: `${id}-${one.name}` }))) };
}

function blocksAt(force: number, material: Material): Block[] {
  const made = homunculus(force, material);
  return [
    block('watcher', watcher(force), 'Astral initiative'),
    block('homunculus', made, 'Initiative', [
      result('walk', 'Walk/run', made.walk, `${made.walk}/${made.run} m`),
      result('weight', 'At most', made.heaviestInKg, `${made.heaviestInKg} kg`),
    ]),
  ];
}

function Stats({
  id,
  rows: [attributes = [], others = []],
  pool,
  force,
  view,
}: Block & { force: number; view: RollingView }) {
  const title = capitalise(id);
  const rolls = rollsOf(id, { type: { edition: 'sr5', title }, force }, view);
  return (
    <div>
      <p>
        <b>{title}</b>
      </p>
      <div class="stats">
        <Outputs results={attributes} />
        <dl class="outputs">
          {others.map((one, place) => (
            <div key={one.name}>
              <dt>{one.label}</dt>
              <dd>
                {place > 0 ? (
                  <Output {...one} />
                ) : (
                  <PoolButton pool={pool} rolls={rolls} words={one.text}>
                    <Output {...one} />
                  </PoolButton>
                )}
              </dd>
            </div>
          ))}
        </dl>
      </div>
      <Tray pools={[pool]} rolls={rolls} />
    </div>
  );
}

export function minions(): Island {
  return {
    query: (entries) => writeQuery(fields, entries) + rollQuery(entries),
    View({ entries, change, link, live }) {
      const values = orRefusal(() => readValues(fields, entries));
      const [refusal, blocks] =
        values instanceof Refusal ? [values, []] : [undefined, blocksAt(values.force, values.material)];
      const quote = async (): Promise<Quoted> => {
        if (values instanceof Refusal) return { gist: values.message, facts: [] };
        const { inOneLine } = await import('./quotes.ts');
        return { facts: blocks.map(({ id, rows }) => [`Force ${values.force} ${id}`, inOneLine(rows.flat())]) };
      };
      return (
        <fieldset class="at-force steady" disabled={!live}>
          <div class="force">
            <Inputs
              prefix="minion"
              fields={Object.entries(fields)}
              entries={entries}
              refusal={refusal}
              change={closingRoll(change)}
            />
            <CopyLink link={link} quote={quote} />
          </div>
          {refusal && <p role="alert">{refusal.message}</p>}
          {!(values instanceof Refusal) &&
            blocks.map((one) => <Stats key={one.id} {...one} force={values.force} view={{ entries, change, link }} />)}
        </fieldset>
      );
    },
  };
}
