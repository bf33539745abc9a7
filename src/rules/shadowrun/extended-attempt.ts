import { diceOfRoll, type ExtendedTest } from './extended.ts';
import type { Pool, PoolRoll } from './pool.ts';

export interface ExtendedAttempt {
  rolls: { pool: Pool; roll: PoolRoll; total: number }[];
  total: number;
  /** `open` when there are dice left that have not been rolled yet. */
  state: 'passed' | 'failed' | 'open';
}

/** Takes rolls from `next` until the threshold is met, the dice run out or `next` has no more to give. */
export function attemptExtended(
  test: ExtendedTest,
  next: (pool: Pool, index: number) => PoolRoll | undefined,
): ExtendedAttempt {
  const rolls: ExtendedAttempt['rolls'] = [];
  let total = 0;
  while (total < test.threshold) {
    const pool = { dice: diceOfRoll(test, rolls.length), limit: test.limit };
    const roll = pool.dice > 0 && next(pool, rolls.length);
    if (!roll) return { rolls, total, state: pool.dice > 0 ? 'open' : 'failed' };
    total += roll.hits;
    rolls.push({ pool, roll, total });
  }
  return { rolls, total, state: 'passed' };
}
