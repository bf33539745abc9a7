import { type Conjurer, type Contest, conjuringDice } from './contest.ts';
import type { Pool } from './pool.ts';

interface Edition {
  drainPerHit: number;
  leastDrain: number;
  /** What the edition adds to the conjurer's plain pool. */
  pool: Omit<Pool, 'dice'>;
}

/** Turns a summoning's test into a banishing's, which needs every service gone. */
export function removing(owed: number): Pick<Contest, 'services' | 'goal'> {
  return { services: (netHits) => Math.min(netHits, owed), goal: owed };
}

/** The test that SR4 and SR5 share: the spirit rolls its Force, which also decides whether the Drain is Physical. */
export function againstForce(conjurer: Conjurer, force: number, { drainPerHit, leastDrain, pool }: Edition): Contest {
  return {
    magician: conjurer,
    force,
    lethal: false,
    pool: { ...pool, dice: conjuringDice(conjurer) },
    spiritPool: { dice: force },
    services: (netHits) => netHits,
    goal: 1,
    drainValue: (spiritHits) => Math.max(leastDrain, spiritHits * drainPerHit),
    knockoutCancels: false,
  };
}
