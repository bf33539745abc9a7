import type { Detail, Report, Series } from '~/calculators/report.ts';
import { exactResult } from '~/calculators/results.ts';
import { whole } from '~/islands/controls/whole.tsx';
import type { Result } from '~/islands/Output.tsx';
import { percent } from '~/islands/words.ts';
import { mean } from '~/rules/dice/distribution.ts';
import { type ForceOdds, highestForce, oddsAtEveryForce } from '~/rules/shadowrun/choose-force.ts';
import { type Contest, type ContestOdds, contestOdds } from '~/rules/shadowrun/contest.ts';
import { HIGHEST_FORCE } from '../../force.ts';
import { contestResults, report, type Terms } from '../contest/contest.ts';
import { RISKS } from '../contest/harm.ts';

export const chanceField = whole({ label: 'Chance I want (%)', min: 1, max: 100, example: 60, modes: ['odds'] });

/** What the conjurer asks of a Force. */
export interface Wish {
  /** Follows "the highest Force that", as in "gives 2 services". */
  words: string;
  chanceOf(odds: ContestOdds): number;
  /** Its name on the chart, where it is more than bare success. */
  series?: string;
  /** In percent. */
  chance: number;
}

interface Sweep {
  force: number;
  /** The highest Force that the rules allow this conjurer. */
  cap: number;
  contestAt(force: number): Contest;
  wish: Wish;
  terms: Terms;
  /** Follows "At Force 4", as in "the spirit comes". */
  event: string;
  more?(odds: ContestOdds): Result[];
  details: Detail[];
}

const RISK_LOOKS = { physical: 'line', knockout: 'dashed', death: 'dotted' } as const;

const riskOf = ({ physical, knockout }: ContestOdds) =>
  `a ${percent(physical)} risk of Physical Drain and ${percent(knockout)} of a knock-out`;

function advise(rows: ForceOdds[], best: ForceOdds | undefined, force: number, wish: Wish): Report['advice'] {
  const wanted = `${wish.words} at least ${wish.chance}% of the time`;
  if (!best)
    return { text: `No Force ${wanted}. The best chance is ${percent(Math.max(...rows.map(wish.chanceOf)))}.` };
  const text = `Force ${best.force} is the highest that ${wanted}`;
  if (best.force === force) return { text: `${text}.` };
  return {
    text: `${text}, with ${riskOf(best)}.`,
    offer: { text: `Use Force ${best.force}`, patch: { force: String(best.force) } },
  };
}

/** The odds at the chosen Force, the answer to "what Force should I try?", and a chart of every Force. */
export function everyForceReport({ force, cap, contestAt, wish, terms, event, more, details }: Sweep): Report {
  const contest = contestAt(force);
  const rows = oddsAtEveryForce(Math.min(cap, HIGHEST_FORCE), contestAt);
  const odds = rows[force - 1] ?? contestOdds(contest);
  const best = highestForce(rows, wish.chanceOf, wish.chance / 100);
  const series = (name: string, look: Series['look'], of: (row: ForceOdds) => number) => ({
    name,
    look,
    values: rows.map(of),
  });
  const results = contestResults(contest, odds, terms);
  const chances = [
    series(terms.success, 'pale', (row) => row.success),
    ...(wish.series ? [series(wish.series, 'solid', wish.chanceOf)] : []),
    ...RISKS.map(([risk, name]) => series(name, RISK_LOOKS[risk], (row) => row[risk])),
  ];
  const means = [
    series(results[1]?.label ?? '', 'pale', (row) => mean(row.services)),
    series('Avg. Drain', 'line', (row) => row.drain),
  ];
  return {
    ...report(
      `At Force ${force} ${event} ${percent(odds.success)} of the time, with ${riskOf(odds)}.`,
      [
        ...results,
        exactResult('best-force', 'Best Force', best?.force ?? 0, String(best?.force ?? 'None')),
        ...(more?.(odds) ?? []),
      ],
      ...details,
      {
        kind: 'chart',
        title: 'Every Force. Tap one to try it.',
        axis: 'Force',
        columns: rows.map((row) => row.force),
        picks: { name: 'force', current: force },
        panels: [
          { series: chances, unit: 'chance' },
          { series: means, unit: 'mean' },
        ],
      },
    ),
    advice: advise(rows, best, force, wish),
  };
}
