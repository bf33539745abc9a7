import type { Report, Step } from '~/calculators/report.ts';
import { eventResult, exactResult } from '~/calculators/results.ts';
import type { Result } from '~/islands/Output.tsx';
import { count } from '~/islands/words.ts';
import type { D6 } from '~/rules/dice/roll.ts';
import { type Contest, type Outcome, resolveContest } from '~/rules/shadowrun/contest.ts';
import { drainPool } from '~/rules/shadowrun/drain.ts';
import type { Effect } from '~/rules/shadowrun/effects.ts';
import type { Pool, PoolRoll } from '~/rules/shadowrun/pool.ts';
import { drains, type Fate, report, type Terms } from '../contest/contest.ts';
import type { EdgeMenu, EdgeValues } from '../contest/edge.ts';
import type { Entered, RollName } from '../contest/rolls.ts';
import { spendLate } from './edge.ts';
import { harmEffects, harmResults, harmSentence, harmSteps } from './harm.ts';
import { DICE_KEY, rollStep, takeRoll } from './rolls.ts';

export interface Played {
  own: PoolRoll;
  outcome: Outcome;
  steps: Step[];
}

interface PlayOptions {
  /** What a net hit is worth, where that is worth saying. */
  prize?: string;
  menu?: Pick<EdgeMenu, 'late' | 'repeats'>;
}

/** The test, then any Drain. All the first dice fall before those that Edge buys, so a boost leaves them as they were. */
export function rollContest(
  contest: Contest,
  values: Entered & EdgeValues,
  d6?: D6,
  { prize, menu = { late: {} } }: PlayOptions = {},
): Played {
  const side = (pool: Pool, name: RollName) => ({ pool, roll: takeRoll(pool, name, values, d6) });
  const [mine, its] = [side(contest.pool, 'hits'), side(contest.spiritPool, 'spirit-hits')];
  const resisting = drains(contest) ? side(drainPool(contest), 'drain-hits') : undefined;
  const onSpirit = values.late === 'reroll-hit';
  const late = spendLate(onSpirit ? its : mine, 'late', values, menu, d6);
  const [own, spirit] = onSpirit ? [mine.roll, late.roll] : [late.roll, its.roll];
  const lateDrain = resisting && spendLate(resisting, 'late-drain', values, menu, d6);
  const resisted = lateDrain?.roll.hits ?? 0;
  const outcome = resolveContest(contest, own.hits, spirit.hits, resisted);
  const worth = prize ? `, worth ${count(outcome.won - Number(Boolean(contest.firstHitBinds)), prize)}` : '';
  const margin = outcome.netHits > 0 ? count(outcome.netHits, 'net hit') + worth : 'no net hits';
  const steps = [
    rollStep('Your roll', mine.pool, mine.roll),
    rollStep('The spirit’s roll', its.pool, its.roll),
    ...late.steps,
    { title: 'Compare', text: `${own.hits} against ${spirit.hits}: ${margin}.` },
  ];
  if (lateDrain) {
    steps.push(
      rollStep('Resist Drain', resisting.pool, resisting.roll),
      ...lateDrain.steps,
      ...harmSteps(contest, outcome.drainValue, resisted, outcome.harm),
    );
  }
  return { own, outcome, steps };
}

export const glitchCry = ({ glitch, critical }: PoolRoll) =>
  glitch ? (critical ? 'Critical glitch! ' : 'Glitch! ') : '';

/** One attempt's report, whose steps end with what became of the spirit. */
export function playedReport(
  headline: string,
  results: Result[],
  steps: Step[],
  verdict: string,
  effects: Effect[],
): Report<Effect> {
  return {
    ...report(headline, results),
    steps: [...steps, { title: 'Outcome', text: verdict }],
    diceKey: DICE_KEY,
    effects,
  };
}

export function playContest(
  contest: Contest,
  values: Entered & EdgeValues,
  d6: D6 | undefined,
  { success, prize, menu }: Terms & Pick<PlayOptions, 'menu'>,
  fateOf: (outcome: Outcome, own: PoolRoll) => Fate,
): Report<Effect> {
  const { own, outcome, steps } = rollContest(contest, values, d6, { prize: prize.one, menu });
  const { verdict, results: more = [], effects = [] } = fateOf(outcome, own);
  const results = [
    eventResult('success', success, outcome.success),
    exactResult(prize.name, prize.label, outcome.services),
    ...harmResults(outcome.harm),
    eventResult('glitch', 'Glitch', own.glitch),
    ...more,
  ];
  const headline = `${glitchCry(own)}${verdict} ${harmSentence(outcome.harm)}`;
  return playedReport(headline, results, steps, verdict, [...harmEffects(outcome.harm), ...effects]);
}

/** Plays an opposed test that no Drain follows. */
export function playDrainless(
  contest: Contest,
  values: Entered & EdgeValues,
  d6: D6 | undefined,
  fateOf: (success: boolean) => Fate,
  menu?: PlayOptions['menu'],
): Report<Effect> {
  const { own, outcome, steps } = rollContest(contest, values, d6, { menu });
  const { verdict, results = [], effects = [] } = fateOf(outcome.success);
  return playedReport(glitchCry(own) + verdict, results, steps, verdict, effects);
}

export { harmEffects, harmResults, harmSentence, rollStep, takeRoll };
