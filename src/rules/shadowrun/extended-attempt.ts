import { countFace, countHits, type D6, type Die, rollDice } from '../dice/roll.ts';
import { diceOfRoll, type ExtendedTest } from './extended.ts';
import { plainGlitch } from './glitch-odds.ts';
import { lowestHit } from './numbers.ts';

export interface ExtendedRoll {
  /** Before any limit. */
  hits: number;
  glitch?: boolean;
  /** Absent when the dice were rolled at the table. */
  dice?: Die[];
}

export interface ExtendedAttempt {
  rolls: (ExtendedRoll & { pool: number; total: number })[];
  total: number;
  /** `open` when there are dice left that have not been rolled yet. */
  state: 'passed' | 'failed' | 'open';
}

export function rollOnce(pool: number, d6: D6): ExtendedRoll {
  const dice = rollDice(d6, pool, lowestHit);
  return { dice, hits: countHits(dice), glitch: plainGlitch(pool, countFace(dice, 1)) };
}

/** Takes rolls from `next` until the threshold is met, the dice run out or `next` has no more to give. */
export function attemptExtended(
  test: ExtendedTest,
  next: (pool: number, index: number) => ExtendedRoll | undefined,
): ExtendedAttempt {
  const rolls: ExtendedAttempt['rolls'] = [];
  let total = 0;
  while (total < test.threshold) {
    const pool = diceOfRoll(test, rolls.length);
    const roll = pool > 0 && next(pool, rolls.length);
    if (!roll) return { rolls, total, state: pool > 0 ? 'open' : 'failed' };
    total += Math.min(roll.hits, test.limit ?? roll.hits);
    rolls.push({ ...roll, pool, total });
  }
  return { rolls, total, state: 'passed' };
}
