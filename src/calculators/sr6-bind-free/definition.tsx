import { whole } from '~/islands/controls/whole.tsx';
import { forceField } from '~/islands/controls/whole-force.ts';
import { Outputs } from '~/islands/Output.tsx';
import { count, percent } from '~/islands/words.ts';
import { contestOdds, type Outcome } from '~/rules/shadowrun/contest.ts';
import { criticalGlitchChance } from '~/rules/shadowrun/glitch-odds.ts';
import type { PoolRoll } from '~/rules/shadowrun/pool.ts';
import { freeBinding } from '~/rules/shadowrun/sr6/free-binding.ts';
import { freeBindingCost } from '~/rules/shadowrun/sr6/freedom.ts';
import { framed } from '../frame/Frame.tsx';
import { chanceResult } from '../frame/results.ts';
import { costResults } from '../shadowrun/binding-cost.ts';
import { checkMonitors, conjurerFields, conjurerFrom } from '../shadowrun/conjurer.ts';
import { contestOddsReport, playContest } from '../shadowrun/contest.tsx';
import { DrainChart } from '../shadowrun/DrainChart.tsx';
import { enteredFields } from '../shadowrun/rolls.ts';

function verdict({ success, services }: Outcome, { glitch, critical }: PoolRoll): string {
  if (critical) return 'The spirit is free, and any services it owed are lost.';
  if (!success) return 'The binding fails.';
  return `It is bound for ${count(services, 'service')}${glitch ? ', after one Combat Round to do as it likes' : ''}.`;
}

export const sr6BindFree = () =>
  framed({
    id: 'sr6-bind-free',
    fields: {
      force: forceField(6),
      ...conjurerFields('Conjuring'),
      magic: whole({ label: 'Magic (0 = mundane)', min: 0, max: 20, example: 6 }),
      ...enteredFields,
    },
    check: checkMonitors,
    odds(values) {
      const contest = freeBinding(conjurerFrom(values), values.force);
      const odds = contestOdds(contest);
      return contestOddsReport(contest, odds, {
        headline: `You bind it ${percent(odds.success)} of the time, and are knocked out ${percent(odds.knockout)}.`,
        successLabel: 'Bound',
        more: [
          chanceResult('critical', 'Critical glitch', criticalGlitchChance(contest.pool.dice)),
          ...costResults(freeBindingCost(values.force)),
        ],
        chart: <DrainChart drain={contest} boxes={odds.boxes} />,
      });
    },
    play(values, d6) {
      const played = playContest(freeBinding(conjurerFrom(values), values.force), values, d6, verdict);
      const detail = (
        <>
          <Outputs results={costResults(freeBindingCost(values.force))} />
          {played.detail}
        </>
      );
      return { ...played, detail };
    },
  });
