import { chanceResult, eventResult } from '~/calculators/results.ts';
import { whole } from '~/islands/controls/whole.tsx';
import { orRefusal, Refusal, type Values } from '~/islands/fields.ts';
import { percent } from '~/islands/words.ts';
import type { D6 } from '~/rules/dice/roll.ts';
import type { Contest } from '~/rules/shadowrun/contest.ts';
import { takeDrain } from '~/rules/shadowrun/drain.ts';
import { bindingCost, forceCap } from '~/rules/shadowrun/sr5/conjuring.ts';
import { type Ritual, ritualBinding, ritualOdds, ritualSummoning } from '~/rules/shadowrun/sr5/ritual.ts';
import { calculator } from '../define.ts';
import { forceField } from '../force.ts';
import { checkMonitors, conjurerFields, conjurerFrom, MAGICIAN_TRAITS } from './contest/conjurer.ts';
import { contestPools, type Dice, report, withDice } from './contest/contest.ts';
import { costResults } from './contest/costs.ts';
import { drainChart } from './contest/drain-chart.ts';
import { checkForce } from './contest/force-cap.ts';
import { harmOddsResults } from './contest/harm.ts';
import { entered, enteredFields } from './contest/rolls.ts';

const BINDING = 'Binding: ';

const again = (name: keyof typeof enteredFields) => entered(BINDING + enteredFields[name].label);

const { magic, skill, ...rest } = conjurerFields('Summoning');

const fields = {
  force: forceField(4),
  magic,
  skill,
  binding: whole({ label: 'Binding skill', min: 0, max: 20, example: 6 }),
  ...rest,
  ...enteredFields,
  'bind-hits': again('hits'),
  'bind-ones': again('ones'),
  'bind-spirit-hits': again('spirit-hits'),
  'bind-drain-hits': again('drain-hits'),
};

type Inputs = Values<typeof fields>;

const ritualFrom = (values: Inputs): Ritual => ({
  conjurer: conjurerFrom(values),
  bindingSkill: values.binding,
  force: values.force,
});

/** Plays the second test from its own inputs, and names those in a refusal. */
function rollBinding({ rollContest }: Dice, binding: Contest, values: Inputs, d6?: D6) {
  const own = Object.fromEntries(
    (Object.keys(enteredFields) as (keyof typeof enteredFields)[]).map((name) => [name, values[`bind-${name}`]]),
  );
  const played = orRefusal(() => rollContest(binding, own, d6));
  if (played instanceof Refusal) throw new Refusal(BINDING + played.message, `bind-${played.names[0]}`);
  return { ...played, steps: played.steps.map((step) => ({ ...step, title: BINDING + step.title })) };
}

export default calculator({
  fields,
  traits: { ...MAGICIAN_TRAITS, skill: 'summoning', binding: 'binding' },
  pools: (values) => `To summon it: ${contestPools(ritualSummoning(ritualFrom(values))).replace('You', 'you')}`,
  subject: ({ force }) => `Force ${force}`,
  check(values) {
    checkMonitors(values);
    checkForce(values, forceCap);
  },
  odds(values) {
    const odds = ritualOdds(ritualFrom(values));
    return report(
      `You summon and bind the ally ${percent(odds.success)} of the time.`,
      [
        chanceResult('success', 'Bound', odds.success),
        chanceResult('summoned', 'Reach binding', odds.summoned),
        ...harmOddsResults(odds),
        ...costResults(bindingCost(values.force)),
      ],
      drainChart(odds),
    );
  },
  loadPlay: withDice<Inputs>((dice, values, d6) => {
    const { rollContest, playedReport, glitchCry, harmResults, harmSentence, harmEffects } = dice;
    const ritual = ritualFrom(values);
    const summoning = ritualSummoning(ritual);
    const first = rollContest(summoning, values, d6);
    const binding = first.outcome.success && ritualBinding(ritual, first.outcome.harm);
    const second = binding ? rollBinding(dice, binding, values, d6) : undefined;
    const harm = takeDrain(summoning, first.outcome.harm.boxes + (second?.outcome.harm.boxes ?? 0));
    const bound = second?.outcome.success ?? false;
    const stopped = first.outcome.success ? 'You fall before you can bind it.' : 'No spirit comes.';
    const verdict = bound ? 'The ally is bound: pay its Karma.' : second ? 'The binding fails.' : stopped;
    return playedReport(
      `${(second && glitchCry(second.own)) || glitchCry(first.own)}${verdict} ${harmSentence(harm)}`,
      [
        eventResult('success', 'Bound', bound),
        eventResult('summoned', 'Reach binding', Boolean(second)),
        ...harmResults(harm),
      ],
      [...first.steps, ...(second?.steps ?? [])],
      verdict,
      harmEffects(harm),
    );
  }),
});
