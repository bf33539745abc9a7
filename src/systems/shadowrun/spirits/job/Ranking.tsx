import { Sigil } from '~/components/Sigil.tsx';
import { listed } from '~/islands/words.ts';
import type { Merit } from '~/rules/shadowrun/spirit-ranks.ts';
import { meritCells } from '../merit-words.ts';
import { CellText, meritPools, TrayRow } from '../RolledCells.tsx';
import { type RollingView, rollsOf } from '../roller/among.ts';
import { type Job, MERITS } from './job.ts';

const SHORT: Record<string, string> = { initiative: 'Init.' };

function Row({ spirit, link, sort, view }: Job['rows'][number] & { sort: string; view: RollingView }) {
  const { id, name, sigil } = spirit.type;
  const [pools, rolls] = [meritPools(spirit), rollsOf(id, spirit, view)];
  const cells = Object.entries(meritCells(spirit)).map(([merit, cell]) => ({
    merit,
    cell,
    rolls,
    pool: pools[merit as Merit],
  }));
  return (
    <>
      <tr>
        <th>
          <a href={link}>
            <Sigil path={sigil} />
            {name}
          </a>
        </th>
        {cells.map(({ merit, ...cell }) => (
          <td key={merit} class={merit === sort ? 'sorted' : undefined}>
            <CellText {...cell} />
          </td>
        ))}
      </tr>
      <TrayRow cells={cells} />
    </>
  );
}

/** The spirits that fit, side by side at one Force. */
export function Ranking({ job, view }: { job: Job; view: RollingView }) {
  const { force, sort, rows, fits } = job;
  const later = fits.filter(({ lowestForce }) => lowestForce > force);
  return (
    <>
      {rows.length > 0 && (
        <table class="ranking">
          <thead>
            <tr>
              {Object.entries({ type: 'Type', ...MERITS }).map(([id, name]) => (
                <th key={id} aria-sort={id === sort && id !== 'type' ? 'descending' : undefined}>
                  <button
                    type="button"
                    aria-label={`Sort by ${name}${SHORT[id] ? `, ${SHORT[id]}` : ''}`}
                    onClick={() => view.change({ sort: id })}
                  >
                    {SHORT[id] ?? name}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <Row key={row.spirit.type.id} {...row} sort={sort} view={view} />
            ))}
          </tbody>
        </table>
      )}
      {fits.length === 0 && <p>{job.verdict}</p>}
      {later.length > 0 && (
        <p>
          Force {force} allows too few optional powers for{' '}
          {listed(later.map(({ type, lowestForce }) => `${type.name} (from Force ${lowestForce})`))}.
        </p>
      )}
    </>
  );
}
