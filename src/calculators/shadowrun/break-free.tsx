import { choice } from '~/islands/controls/choice.tsx';
import { forceField } from '~/islands/controls/whole-force.ts';
import { percent } from '~/islands/words.ts';
import { chanceThat } from '~/rules/dice/distribution.ts';
import type { D6 } from '~/rules/dice/roll.ts';
import type { Occasion } from '~/rules/shadowrun/break-free.ts';
import { type Contest, contestOdds, type Outcome } from '~/rules/shadowrun/contest.ts';
import type { Report } from '../frame/calculator.ts';
import { chanceResult, eventResult } from '../frame/results.ts';
import { conjurerFields } from './conjurer.ts';
import { glitchCry, playedReport, report, rollContest } from './contest.tsx';
import { DrainChart } from './DrainChart.tsx';
import { playDrainless } from './drainless.ts';
import { harmOddsResults, harmResults, harmSentence } from './harm.ts';
import { type Entered, enteredFields } from './rolls.ts';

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

const LABEL = 'Breaks free';

const drains = (contest: Contest) => contest.drainValue(1, 0) > 0;

const fate = (kept: boolean) => (kept ? 'The ally stays bound.' : 'The ally breaks free.');

export function breakFreeOdds(contest: Contest): Report {
  const odds = contestOdds(contest);
  const free = chanceThat(odds.services, (kept) => kept === 0);
  return report(
    `With ${contest.spiritPool.dice} dice against your ${contest.pool.dice}, it breaks free ${percent(free)} of the time.`,
    [chanceResult('free', LABEL, free), ...(drains(contest) ? harmOddsResults(contest, odds) : [])],
    drains(contest) && <DrainChart drain={contest} boxes={odds.boxes} />,
  );
}

/** `aftermath` gives the edition's own consequences, as sentences that each start with a space. */
export function playBreakFree(
  contest: Contest,
  values: Entered,
  d6: D6 | undefined,
  aftermath: (outcome: Outcome) => string,
): Report {
  if (!drains(contest))
    return playDrainless(contest, values, d6, (kept) => [fate(kept), eventResult('free', LABEL, !kept)]);
  const { own, outcome, steps } = rollContest(contest, values, d6);
  return playedReport(
    `${glitchCry(own)}${fate(outcome.success)} ${harmSentence(outcome.harm)}`,
    [eventResult('free', LABEL, !outcome.success), ...harmResults(contest, outcome.harm)],
    steps,
    fate(outcome.success) + aftermath(outcome),
  );
}
