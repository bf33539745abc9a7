import { chanceResult } from '~/calculators/results.ts';
import { whole } from '~/islands/controls/whole.tsx';
import { count, percent } from '~/islands/words.ts';
import { contestOdds, type Outcome } from '~/rules/shadowrun/contest.ts';
import { criticalGlitchChance } from '~/rules/shadowrun/glitch-odds.ts';
import type { PoolRoll } from '~/rules/shadowrun/pool.ts';
import { freeBinding } from '~/rules/shadowrun/sr6/free-binding.ts';
import { freeBindingCost } from '~/rules/shadowrun/sr6/freedom.ts';
import { calculator } from '../define.ts';
import { forceField } from '../force.ts';
import type { ConjurerValues } from './contest/conjurer.ts';
import { checkMonitors, conjurerFields, conjurerFrom, MAGICIAN_TRAITS } from './contest/conjurer.ts';
import { contestPools, contestResults, report, SERVICES, withDice } from './contest/contest.ts';
import { costResults } from './contest/costs.ts';
import { drainChart } from './contest/drain-chart.ts';
import { type Entered, enteredFields } from './contest/rolls.ts';

function verdict({ success, services }: Outcome, { glitch, critical }: PoolRoll): string {
  if (critical) return 'The spirit is free, and any services it owed are lost.';
  if (!success) return 'The binding fails.';
  return `It is bound for ${count(services, 'service')}${glitch ? ', after one Combat Round to do as it likes' : ''}.`;
}

const TERMS = { success: 'Bound', prize: SERVICES };

export default calculator({
  fields: {
    force: forceField(6),
    ...conjurerFields('Conjuring'),
    magic: whole({ label: 'Magic (0 = mundane)', min: 0, max: 20, example: 6 }),
    ...enteredFields,
  },
  traits: { ...MAGICIAN_TRAITS, skill: 'binding' },
  check: checkMonitors,
  pools: (values) => contestPools(freeBinding(conjurerFrom(values), values.force)),
  subject: ({ force }) => `Force ${force}`,
  odds(values) {
    const contest = freeBinding(conjurerFrom(values), values.force);
    const odds = contestOdds(contest);
    return report(
      `You bind it ${percent(odds.success)} of the time, and are knocked out ${percent(odds.knockout)}.`,
      [
        ...contestResults(contest, odds, TERMS),
        chanceResult('critical', 'Critical glitch', criticalGlitchChance(contest.pool.dice)),
        ...costResults(freeBindingCost(values.force)),
      ],
      drainChart(odds),
    );
  },
  loadPlay: withDice<ConjurerValues & Entered & { force: number }>(({ playContest }, values, d6) =>
    playContest(freeBinding(conjurerFrom(values), values.force), values, d6, TERMS, (outcome, own) => ({
      verdict: verdict(outcome, own),
      results: costResults(freeBindingCost(values.force)),
    })),
  ),
});
