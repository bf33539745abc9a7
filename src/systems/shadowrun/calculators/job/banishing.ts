import { whole } from '~/islands/controls/whole.tsx';
import type { Result } from '~/islands/Output.tsx';
import { count, percent } from '~/islands/words.ts';
import { type Contest, contestOdds } from '~/rules/shadowrun/contest.ts';
import { checkMonitors } from '../contest/conjurer.ts';
import { contestPools, contestResults, report, SERVICES, withDice } from '../contest/contest.ts';
import { drainChart } from '../contest/drain-chart.ts';
import { checkEdge, type EdgeValues } from '../contest/edge.ts';
import type { Entered } from '../contest/rolls.ts';
import { type JobContent, type JobValues, jobDetails, subjectOf } from './job.ts';

type Inputs = JobValues & EdgeValues & Entered & { owed: number };

interface Banishing<V> {
  content: JobContent;
  contestOf(values: V): Contest;
  more?(values: V): Result[];
}

export const binderField = whole({ label: 'Binder’s Magic', min: 0, max: 20 });

const TERMS = { success: 'Banished', prize: { ...SERVICES, label: 'Services removed' } };

/** All of a banishing calculator but its fields and traits. Any type of spirit can be banished, whatever the tradition. */
export function banishingParts<V extends Inputs>({ content, contestOf, more }: Banishing<V>) {
  return {
    check(values: V) {
      checkMonitors(values);
      checkEdge(values, content.edge);
    },
    pools: (values: V) => contestPools(contestOf(values)),
    subject: (values: V) => subjectOf(values, content),
    odds(values: V) {
      const contest = contestOf(values);
      const odds = contestOdds(contest);
      return report(
        `You banish it ${percent(odds.success)} of the time, and are knocked out ${percent(odds.knockout)}.`,
        [...contestResults(contest, odds, TERMS), ...(more?.(values) ?? [])],
        ...jobDetails(values, content),
        drainChart(odds),
      );
    },
    loadPlay: withDice<V>(({ playContest }, values, d6) =>
      playContest(contestOf(values), values, d6, { ...TERMS, menu: content.edge }, ({ success, services }) => ({
        verdict: success
          ? 'The spirit is banished.'
          : `The spirit stays, owing ${count(values.owed - services, 'service')}.`,
      })),
    ),
  };
}
