import { type Distribution, poolOf, through } from '../dice/distribution.ts';
import { hitChance } from './numbers.ts';

export interface ExtendedTest {
  dice: number;
  threshold: number;
  /** The pool keeps its size from roll to roll (ruling sr6/extended-interval). */
  steady?: boolean;
  /** A simple test, which gets one roll. */
  once?: boolean;
  /** The most hits that one roll can add (ruling sr5/mental-limit). */
  limit?: number;
  /** Given where a glitch spoils the test: leaves out of a roll's odds those that glitch. */
  unspoilt?(odds: Distribution): Distribution;
}

export interface ExtendedOdds {
  success: number;
  /** The mean number of rolls in an attempt that succeeds. Absent when none can. */
  rolls?: number;
}

/** By the hits still needed: the chance of getting them, and the rolls that it takes, weighted by that chance. */
interface Prospects {
  success: Float64Array;
  rolls: Float64Array;
}

/** With no roll left, only a test that needs no more hits succeeds. */
const atTheEnd = ({ threshold }: ExtendedTest): Prospects => ({
  success: new Float64Array(threshold + 1).fill(1, 0, 1),
  rolls: new Float64Array(threshold + 1),
});

const plainHits = poolOf([1 - hitChance, hitChance]);

/** The dice of a roll, counting from 0. With none left the test is over. */
export function diceOfRoll({ dice, steady, once }: ExtendedTest, roll: number): number {
  if (once && roll > 0) return 0;
  return steady ? dice : Math.max(0, dice - roll);
}

/**
 * The prospects before a roll, from those after it. Without `after` the same roll repeats for ever, and the
 * rolls with no hits are a geometric series.
 */
function beforeRoll(test: ExtendedTest, dice: number, after?: Prospects): Prospects {
  const rolled = plainHits(dice);
  const counted = through(test.unspoilt?.(rolled) ?? rolled, (hits) => Math.min(hits, test.limit ?? hits));
  const odds = Float64Array.from(counted);
  const before = atTheEnd(test);
  const next = after ?? before;
  const moves = after ? 1 : 1 - (odds[0] ?? 0);
  for (let needed = 1; needed <= test.threshold; needed++) {
    let success = 0;
    let rolls = 0;
    for (let hits = after ? 0 : 1; hits < odds.length; hits++) {
      const left = Math.max(0, needed - hits);
      success += (odds[hits] ?? 0) * (next.success[left] ?? 0);
      rolls += (odds[hits] ?? 0) * (next.rolls[left] ?? 0);
    }
    before.success[needed] = success / moves;
    before.rolls[needed] = (success / moves + rolls) / moves;
  }
  return before;
}

/** The odds of reaching any threshold up to the test's own. */
export function oddsByThreshold(test: ExtendedTest): (threshold: number) => ExtendedOdds {
  const endless = diceOfRoll(test, test.dice) > 0;
  let prospects = endless ? beforeRoll(test, test.dice) : atTheEnd(test);
  for (let roll = endless ? 0 : test.dice; roll-- > 0; ) {
    if (diceOfRoll(test, roll) > 0) prospects = beforeRoll(test, diceOfRoll(test, roll), prospects);
  }
  return (threshold) => {
    const chance = prospects.success[threshold] ?? 0;
    return {
      success: endless && !test.unspoilt ? 1 : Math.min(chance, 1 - Number.EPSILON),
      rolls: chance > 0 ? (prospects.rolls[threshold] ?? 0) / chance : undefined,
    };
  };
}

export function extendedOdds(test: ExtendedTest): ExtendedOdds {
  return oddsByThreshold(test)(test.threshold);
}
