import type { Report } from '~/calculators/report.ts';
import { chanceResult, eventResult } from '~/calculators/results.ts';
import { choice } from '~/islands/controls/choice.tsx';
import { Refusal } from '~/islands/fields.ts';
import { percent } from '~/islands/words.ts';
import { chanceThat } from '~/rules/dice/distribution.ts';
import type { D6 } from '~/rules/dice/roll.ts';
import type { Occasion } from '~/rules/shadowrun/break-free.ts';
import { type Contest, contestOdds, type Outcome } from '~/rules/shadowrun/contest.ts';
import type { Effect } from '~/rules/shadowrun/effects.ts';
import { monitorSize } from '~/rules/shadowrun/monitors.ts';
import { forceField } from '../../force.ts';
import { checkMonitors, conjurerFields, type MagicianValues } from '../contest/conjurer.ts';
import { type Dice, drains, type Fate, report } from '../contest/contest.ts';
import { drainChart } from '../contest/drain-chart.ts';
import { harmOddsResults } from '../contest/harm.ts';
import { type Entered, enteredFields } from '../contest/rolls.ts';

export const breakFreeFields = (skill: string) => ({
  occasion: choice<Occasion>({
    label: 'When it tries',
    choices: {
      ritual: 'In a Ritual of Change',
      stun: 'I’m out: Stun monitor full',
      physical: 'I’m out: Physical monitor full',
    },
  }),
  force: forceField(4),
  ...conjurerFields(skill),
  ...enteredFields,
});

/** A monitor may be full when that is the occasion. */
export function checkOccasion(values: MagicianValues & { occasion: Occasion }): void {
  const { occasion, willpower } = values;
  if (occasion === 'ritual') checkMonitors(values);
  else if (values['stun-taken'] > monitorSize(willpower))
    throw new Refusal(`Stun taken must be from 0 to ${monitorSize(willpower)}, which fills the monitor.`, 'stun-taken');
}

const LABEL = 'Breaks free';

const fate = (kept: boolean) => (kept ? 'The ally stays bound.' : 'The ally breaks free.');

export function breakFreeOdds(contest: Contest): Report {
  const odds = contestOdds(contest);
  const free = chanceThat(odds.services, (kept) => kept === 0);
  return report(
    `With ${contest.spiritPool.dice} dice against your ${contest.pool.dice}, it breaks free ${percent(free)} of the time.`,
    [chanceResult('free', LABEL, free), ...(drains(contest) ? harmOddsResults(odds) : [])],
    ...(drains(contest) ? [drainChart(odds)] : []),
  );
}

/** `aftermath` gives the edition's own consequences, as sentences that each start with a space. */
export function playBreakFree(
  { playDrainless, rollContest, playedReport, glitchCry, harmEffects, harmResults, harmSentence }: Dice,
  contest: Contest,
  values: Entered,
  d6: D6 | undefined,
  aftermath: (outcome: Outcome) => Pick<Fate, 'verdict' | 'effects'>,
): Report<Effect> {
  const freed = (kept: boolean) => eventResult('free', LABEL, !kept);
  if (!drains(contest))
    return playDrainless(contest, values, d6, (kept) => ({ verdict: fate(kept), results: [freed(kept)] }));
  const { own, outcome, steps } = rollContest(contest, values, d6);
  const { verdict, effects = [] } = aftermath(outcome);
  return playedReport(
    `${glitchCry(own)}${fate(outcome.success)} ${harmSentence(outcome.harm)}`,
    [freed(outcome.success), ...harmResults(outcome.harm)],
    steps,
    fate(outcome.success) + verdict,
    [...harmEffects(outcome.harm), ...effects],
  );
}
