import { againstForce, removing } from '../against-force.ts';
import type { Conjurer, Contest } from '../contest.ts';
import { drainPerHit, highestForcePerMagic, leastDrain } from './numbers.ts';

export function forceCap(magic: number): number {
  return magic * highestForcePerMagic;
}

export function summoning(conjurer: Conjurer, force: number): Contest {
  const contest = againstForce(conjurer, force, { drainPerHit, leastDrain, pool: { halfGlitches: true } });
  return { ...contest, spiritPool: { dice: force, halfGlitches: true } };
}

/** The binder's dice count as the spirit's, for Drain too (ruling sr4/bound-spirit). */
export function banishing(conjurer: Conjurer, force: number, owed: number, binderMagic = 0): Contest {
  return {
    ...summoning(conjurer, force),
    spiritPool: { dice: force + binderMagic, halfGlitches: true },
    ...removing(owed),
  };
}
