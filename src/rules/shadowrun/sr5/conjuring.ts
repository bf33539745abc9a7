import { againstForce, removing } from '../against-force.ts';
import type { Conjurer, Contest } from '../contest.ts';
import { bindDicePerForce, bindReagentsPerForce, drainPerHit, highestForcePerMagic, leastDrain } from './numbers.ts';

export function forceCap(magic: number): number {
  return magic * highestForcePerMagic;
}

export function summoning(conjurer: Conjurer, force: number, limit = force): Contest {
  return againstForce(conjurer, force, { drainPerHit, leastDrain, pool: { limit } });
}

/** An ally's services never run out, so all that counts is the win. The Drain's type is ruling sr5/binding-drain. */
export function allyBinding(conjurer: Conjurer, force: number): Contest {
  return { ...summoning(conjurer, force), spiritPool: { dice: force * bindDicePerForce }, services: () => 1 };
}

/** Of a spirit that is not bound. */
export function banishing(conjurer: Conjurer, force: number, owed: number, astralLimit: number): Contest {
  return { ...summoning(conjurer, force, astralLimit), ...removing(owed) };
}

export function bindingCost(force: number) {
  return { reagents: force * bindReagentsPerForce, hours: force };
}
