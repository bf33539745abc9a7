import type { Result } from '~/islands/Output.tsx';
import { count, percent } from '~/islands/words.ts';
import { type Contest, contestOdds, type Outcome } from '~/rules/shadowrun/contest.ts';
import type { Report } from '../frame/calculator.ts';
import { contestOddsReport } from './contest.tsx';
import { DrainChart } from './DrainChart.tsx';

export function banishingOdds(contest: Contest, more: Result[]): Report {
  const odds = contestOdds(contest);
  return contestOddsReport(contest, odds, {
    headline: `You banish it ${percent(odds.success)} of the time, and are knocked out ${percent(odds.knockout)}.`,
    successLabel: 'Banished',
    more,
    chart: <DrainChart drain={contest} boxes={odds.boxes} />,
  });
}

export function banishingVerdict({ success, services }: Outcome, owed: number): string {
  return success ? 'The spirit is banished.' : `The spirit stays, owing ${count(owed - services, 'service')}.`;
}
