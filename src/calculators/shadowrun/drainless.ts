import type { Result } from '~/islands/Output.tsx';
import type { D6 } from '~/rules/dice/roll.ts';
import { type Contest, resolveContest } from '~/rules/shadowrun/contest.ts';
import type { Report } from '../frame/calculator.ts';
import { glitchCry, playedReport, rollOpposed } from './contest.tsx';
import type { Entered } from './rolls.ts';

/** Plays an opposed test that no Drain follows. */
export function playDrainless(
  contest: Contest,
  values: Entered,
  d6: D6 | undefined,
  tell: (success: boolean) => [verdict: string, result: Result],
): Report {
  const { own, spirit, steps } = rollOpposed(contest, values, d6);
  const [verdict, result] = tell(resolveContest(contest, own.hits, spirit.hits, 0).success);
  return playedReport(glitchCry(own) + verdict, [result], steps, verdict);
}
