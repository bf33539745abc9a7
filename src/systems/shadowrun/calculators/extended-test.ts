import { chanceResult, exactResult } from '~/calculators/results.ts';
import { whole } from '~/islands/controls/whole.tsx';
import type { Values } from '~/islands/fields.ts';
import { count, diceCount, percent } from '~/islands/words.ts';
import { type ExtendedTest, oddsByThreshold } from '~/rules/shadowrun/extended.ts';
import { calculator } from '../define.ts';
import { OUT_OF_REACH, poolField, steadyField, timeResult } from './extended/fields.ts';
import { extendedSteps, extendedVerdict, hitListField, playExtended, successResult } from './extended/play.ts';
import { HIT_KEY } from './play/hit-key.ts';

const HIGHEST_THRESHOLD = 300;
const COLUMNS = 12;

const fields = {
  pool: poolField('Dice pool'),
  threshold: whole({ label: 'Threshold', min: 1, max: HIGHEST_THRESHOLD, example: 25 }),
  limit: whole({ label: 'SR5 limit (0 = none)', min: 0, max: 60 }),
  steady: steadyField(),
  hits: hitListField('Hits of each roll'),
};

const testFrom = ({ pool, threshold, limit, steady }: Values<typeof fields>): ExtendedTest => ({
  dice: pool,
  threshold,
  limit: limit || undefined,
  steady: steady === 1,
});

export default calculator({
  fields,
  traits: {},
  odds(values) {
    const step = Math.ceil(Math.min(values.threshold * 2, HIGHEST_THRESHOLD) / COLUMNS);
    const columns = Array.from({ length: COLUMNS }, (_, index) => (index + 1) * step);
    const oddsOf = oddsByThreshold({ ...testFrom(values), threshold: COLUMNS * step });
    const { success, rolls } = oddsOf(values.threshold);
    const series = [
      { name: 'Success', values: columns.map((threshold) => oddsOf(threshold).success), look: 'pale' as const },
    ];
    return {
      headline: `${success < OUT_OF_REACH ? 'Out of reach. ' : ''}With ${diceCount(values.pool)} you get to ${count(values.threshold, 'hit')} ${percent(success)} of the time.`,
      results: [chanceResult('success', 'Success', success), timeResult('rolls', 'Avg. rolls to pass', rolls)],
      details: [
        {
          kind: 'chart',
          title: 'Other thresholds. Tap one to try it.',
          axis: 'Threshold',
          columns,
          picks: { name: 'threshold', current: values.threshold },
          panels: [{ series, unit: 'chance' }],
        },
      ],
    };
  },
  play(values, d6) {
    const test = testFrom(values);
    const played = playExtended(test, { name: 'hits', label: fields.hits.label, hits: values.hits }, d6);
    const results = [
      successResult(played.state !== 'open', played.state === 'passed'),
      exactResult('rolls', 'Rolls', played.rolls.length),
      exactResult('total', 'Hits', played.total),
    ];
    return {
      headline: extendedVerdict(test, played),
      results,
      steps: extendedSteps('Roll', test, played),
      diceKey: HIT_KEY,
    };
  },
});
