import { whole } from '~/islands/controls/whole.tsx';
import { HIGHEST_FORCE } from '~/islands/controls/whole-force.ts';
import type { Entries, Values } from '~/islands/fields.ts';
import type { Result } from '~/islands/Output.tsx';
import { average, count, percent } from '~/islands/words.ts';
import { atLeast, mean } from '~/rules/dice/distribution.ts';
import { highestForce, oddsAtEveryForce } from '~/rules/shadowrun/choose-force.ts';
import { type Contest, contestOdds, type Outcome } from '~/rules/shadowrun/contest.ts';
import { Chart, type Series } from '../frame/Chart.tsx';
import type { Report } from '../frame/calculator.ts';
import { exactResult } from '../frame/results.ts';
import { contestOddsReport } from './contest.tsx';
import { risksOf } from './harm.ts';

export const adviceFields = {
  need: whole({ label: 'Services I need', min: 1, max: 30, example: 1, mode: 'odds' }),
  chance: whole({ label: 'Chance I want (%)', min: 1, max: 100, example: 60, mode: 'odds' }),
};

interface Summoning extends Values<typeof adviceFields> {
  force: number;
  /** The highest Force that the rules allow this conjurer. */
  cap: number;
  contestAt(force: number): Contest;
  more: Result[];
}

const RISK_LOOKS = { physical: 'line', knockout: 'dashed', death: 'dotted' } as const;

/** Answers "what Force should I summon?", and charts every Force. */
export function summoningOdds(
  { force, need, chance, cap, contestAt, more }: Summoning,
  change: (patch: Entries) => void,
): Report {
  const contest = contestAt(force);
  const rows = oddsAtEveryForce(Math.min(cap, HIGHEST_FORCE), contestAt);
  const best = highestForce(rows, need, chance / 100);
  const enough = rows.map((row) => atLeast(row.services, need));
  const wanted = `${count(need, 'service')} ${chance}% of the time`;
  const headline = best
    ? `Summon at Force ${best.force}, the highest to give ${wanted}.`
    : `No Force gives ${wanted}. The best is ${percent(Math.max(...enough))}.`;
  const chances: Series[] = [
    { name: 'Success', values: rows.map((row) => row.success), look: 'pale' },
    ...(need > 1 ? [{ name: `${need}+ services`, values: enough, look: 'solid' } as const] : []),
    ...risksOf(contest).map(([risk, name]) => ({ name, values: rows.map((row) => row[risk]), look: RISK_LOOKS[risk] })),
  ];
  const averages: Series[] = [
    { name: 'Avg. services', values: rows.map((row) => mean(row.services)), look: 'pale' },
    { name: 'Avg. Drain', values: rows.map((row) => row.drain), look: 'line' },
  ];
  return contestOddsReport(contest, contestOdds(contest), {
    headline,
    successLabel: `Success, Force ${force}`,
    more: [exactResult('best-force', 'Best Force', best?.force ?? 0, String(best?.force ?? 'None')), ...more],
    chart: (
      <Chart
        title="Every Force. Tap one to try it."
        axis="Force"
        columns={rows.map((row) => row.force)}
        current={force - 1}
        onPick={(index) => change({ force: String(index + 1) })}
        panels={[
          { series: chances, format: percent },
          { series: averages, format: average },
        ]}
      />
    ),
  });
}

export function summoningVerdict({ success, services, won }: Outcome): string {
  if (success) return `The spirit comes, owing ${count(services, 'service')}.`;
  return won ? 'The spirit comes, but leaves as you fall.' : 'No spirit comes.';
}
