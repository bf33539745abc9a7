import type { Entries } from '~/islands/fields.ts';
import { average, percent } from '~/islands/words.ts';
import type { ChartDetail, Panel, Series } from '../report.ts';
import { OnceOpen } from './OnceOpen.tsx';

const MOST_LABELS = 15;
const FORMATS: Record<Panel['unit'], (value: number) => string> = { chance: percent, mean: average, count: String };

/** The roundest top of scale that fits the values. */
function scaleTop({ series, unit }: Panel): number {
  const most = Math.max(...series.flatMap(({ values }) => values));
  return unit === 'chance' ? Math.max(0.1, Math.ceil(most * 10) / 10) : Math.max(2, Math.ceil(most / 2) * 2);
}

function path({ values, look }: Series, top: number): string {
  const points = values.map((value, index) => `${index * 10 + 5} ${Math.round(200 - (value / top) * 200)}`);
  // A bar is one thick stroke. A line starts with a dot, so that a lone value shows.
  return look === 'solid' || look === 'pale' ? `M${points.join('V200M')}V200` : `M${points[0]}h0L${points.join(' ')}`;
}

type Props = ChartDetail & { change(patch: Entries): void };

function Plot({ panel, axis, columns, picks, change }: Props & { panel: Panel }) {
  const current = picks ? columns.indexOf(picks.current) : -1;
  const labelEvery = Math.ceil(columns.length / MOST_LABELS);
  const top = scaleTop(panel);
  return (
    <div aria-hidden="true">
      <p class="legend">
        {panel.series.map(({ name, look }) => (
          <span class={look}>{name}</span>
        ))}
      </p>
      <div class="plot" data-top={FORMATS[panel.unit](top).replace('.0', '')} data-axis={axis}>
        <svg viewBox={`0 0 ${columns.length * 10} 200`} preserveAspectRatio="none" aria-hidden="true">
          {panel.series.map((series) => (
            <path class={series.look} d={path(series, top)} />
          ))}
        </svg>
        {columns.map((label, index) => (
          // biome-ignore lint/a11y: a pointer's shortcut to an input that the keyboard already reaches.
          <i
            class={index === current ? 'current' : undefined}
            onClick={() => picks && change({ [picks.name]: String(label) })}
          >
            {(index - Math.max(current, 0)) % labelEvery === 0 && label}
          </i>
        ))}
      </div>
    </div>
  );
}

function Figures({ axis, columns, panels }: ChartDetail) {
  const cells = panels.flatMap(({ series, unit }) => series.map((one) => ({ ...one, format: FORMATS[unit] })));
  return (
    <div class="scroll" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>{axis}</th>
            {cells.map(({ name }) => (
              <th>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {columns.map((label, index) => (
            <tr>
              <th>{label}</th>
              {cells.map(({ values, format }) => (
                <td>{format(values[index] ?? 0)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Panels that share their columns, with the same figures as a table. */
export function Chart(chart: Props) {
  const plots = chart.panels.map((panel) => <Plot {...chart} panel={panel} />);
  // A chart that sets an input stands among the inputs, where there is room for one panel.
  const folded = chart.picks ? plots.splice(1) : [];
  return (
    <figure class="chart">
      <figcaption>{chart.title}</figcaption>
      {plots}
      <OnceOpen summary={`As a table${folded[0] ? ', and more' : ''}`}>
        {folded}
        <Figures {...chart} />
      </OnceOpen>
    </figure>
  );
}
