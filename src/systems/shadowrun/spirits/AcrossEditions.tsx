import { choice } from '~/islands/controls/choice.tsx';
import { type Entries, orRefusal, Refusal, readValues } from '~/islands/fields.ts';
import { Inputs } from '~/islands/Inputs.tsx';
import type { Island } from '~/islands/island.ts';
import { writeQuery } from '~/islands/query.ts';
import { capitalise, listed, slug } from '~/islands/words.ts';
import { ATTRIBUTES } from '~/rules/shadowrun/attributes.ts';
import { EDITIONS } from '~/rules/shadowrun/editions.ts';
import { type Spirit, type SpiritType, spiritOf } from '~/rules/shadowrun/spirit.ts';
import { CopyLink } from '~/share/CopyLink.tsx';
import type { Fact, Quoted } from '~/share/quote.ts';
import { forceField } from '../force.ts';
import { type Cell, cellWords, initiativeCell, meritCells } from './merit-words.ts';
import { CellText, meritPools, TrayRow } from './RolledCells.tsx';
import { closingRoll, type RollingView, rollQuery, rollsOf } from './roller/among.ts';
import { initiativePools, type Placed } from './roller/pools.ts';

/** One kind of spirit in each edition that has it, by the id that a link knows it by. */
export type Kinds = Record<string, SpiritType[]>;

/** It is the second island of its page, so its parameters start with its name. */
export const ACROSS = 'spirit';

const titlesOf = (powers: readonly { title: string }[]) => powers.map(({ title }) => title).join(', ');

function cellsOf(spirit: Spirit): Record<string, Cell> {
  const { attributes, monitors, immunity } = spirit;
  const { initiative, attack, defence, soak } = meritCells(spirit);
  return {
    ...Object.fromEntries(ATTRIBUTES.map((name) => [capitalise(name), [String(attributes[name])]])),
    Initiative: initiative,
    'Astral initiative': initiativeCell(spirit.astralInitiative),
    Boxes: [monitors.map(({ boxes }) => boxes).join('/'), monitors[1] && monitors.map(({ label }) => label).join(', ')],
    'Best attack': attack,
    'Defence dice': defence,
    'Immune to damage of': [String(immunity.harmless), 'or less'],
    'Soak dice': soak,
    'Optional powers': [String(spirit.allowance)],
  };
}

/** The pools behind those of `cellsOf` that roll. */
function poolsOf(spirit: Spirit): Record<string, Placed | undefined> {
  const { initiative, attack, defence, soak } = meritPools(spirit);
  return {
    Initiative: initiative,
    'Astral initiative': initiativePools(spirit)[1],
    'Best attack': attack,
    'Defence dice': defence,
    'Soak dice': soak,
  };
}

/** Each list of powers once, under the editions that share it. */
function powerFacts(spirits: readonly Spirit[]): Fact[] {
  return (['powers', 'optional'] as const).flatMap((list) =>
    [...new Set(spirits.map(({ type }) => titlesOf(type[list])))].map((titles): Fact => {
      const sharing = spirits.filter(({ type }) => titlesOf(type[list]) === titles);
      const editions = listed(sharing.map(({ type }) => EDITIONS[type.edition].label));
      return [`${list === 'powers' ? 'Has' : 'May take'} in ${editions}`, titles];
    }),
  );
}

function Table({ spirits, view }: { spirits: readonly Spirit[]; view: RollingView }) {
  const columns = spirits.map((spirit) => ({
    cells: cellsOf(spirit),
    pools: poolsOf(spirit),
    rolls: rollsOf(spirit.type.edition, spirit, view),
  }));
  const rows = Object.keys(columns[0]?.cells ?? {}).map((label) => ({
    label,
    row: columns.map(({ cells, pools, rolls }) => ({ cell: cells[label] as Cell, pool: pools[label], rolls })),
  }));
  return (
    <table class="ranking across">
      <thead>
        <tr>
          <th>Stat</th>
          {spirits.map(({ type, force }) => (
            <th key={type.edition} data-system={type.edition}>
              <a href={`${type.link}?force=${force}`}>
                {EDITIONS[type.edition].label} <small>{type.name}</small>
              </a>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, row }) => (
          <>
            <tr>
              <th>{label}</th>
              {row.map((cell) => (
                <td>
                  <CellText {...cell} />
                </td>
              ))}
            </tr>
            <TrayRow cells={row} />
          </>
        ))}
      </tbody>
    </table>
  );
}

function quoteOf(spirits: readonly Spirit[]): Quoted {
  const line = (spirit: Spirit) =>
    Object.entries(cellsOf(spirit)).map(([label, cell]) => `${label} ${cellWords(cell)}`);
  return {
    gist: `One spirit type in each edition, at Force ${spirits[0]?.force}.`,
    facts: [
      ...spirits.map((one): Fact => [`${EDITIONS[one.type.edition].label} ${one.type.name}`, line(one).join('; ')]),
      ...powerFacts(spirits),
    ],
  };
}

const renamed = <Value,>(record: Record<string, Value>) =>
  Object.entries(record).map(([name, value]): [string, Value] => [`${ACROSS}.${name}`, value]);

/** One spirit type at one Force, in every edition. */
export function acrossEditions(kinds: Kinds): Island {
  const names = Object.entries(kinds).map(([id, types]) => [
    id,
    [...new Set(types.map(({ name }) => name))].join(' or '),
  ]);
  const kind = choice<string>({ label: 'Spirit type', choices: Object.fromEntries(names) });
  // A link may use any edition's id for the type.
  const idOf = (text: string) => Object.keys(kinds).find((id) => kinds[id]?.some((type) => type.id === slug(text)));
  const tidied = (entries: Entries): Entries => ({ ...entries, type: idOf(entries.type ?? '') ?? entries.type ?? '' });
  const fields = { type: kind, force: forceField(6) };
  const query = (entries: Entries) => writeQuery(fields, tidied(entries)) + rollQuery(entries);
  return {
    query,
    View({ entries, change, page, live }) {
      const values = orRefusal(() => readValues(fields, tidied(entries)));
      const refusal = values instanceof Refusal ? values : undefined;
      const spirits =
        values instanceof Refusal
          ? []
          : (kinds[values.type] ?? []).map((type) =>
              spiritOf(type, { force: values.force, optional: [], choices: [] }),
            );
      const link = `${page}?${query(entries).replace(/^|&/g, `$&${ACROSS}.`)}#one-spirit`;
      return (
        <fieldset disabled={!live}>
          <Inputs
            prefix="across"
            fields={renamed(fields)}
            entries={Object.fromEntries(renamed(tidied(entries)))}
            refusal={refusal && new Refusal(refusal.message, ...refusal.names.map((name) => `${ACROSS}.${name}`))}
            change={(patch) =>
              closingRoll(change)(
                Object.fromEntries(Object.entries(patch).map(([name, text]) => [name.split('.')[1], text])),
              )
            }
          />
          {refusal ? (
            <p role="alert">{refusal.message}</p>
          ) : (
            <Table spirits={spirits} view={{ entries, change, link }} />
          )}
          <dl class="facts">
            {powerFacts(spirits).map(([label, titles]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{titles}</dd>
              </div>
            ))}
          </dl>
          <p>
            <CopyLink link={link} quote={() => (refusal ? { gist: refusal.message, facts: [] } : quoteOf(spirits))} />
          </p>
        </fieldset>
      );
    },
  };
}
