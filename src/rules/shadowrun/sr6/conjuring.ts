import { type Conjurer, type Contest, conjuringDice } from '../contest.ts';
import type { Drain, Magician } from '../drain.ts';
import { type Edge, poolIn } from '../pool.ts';
import { SR6 } from './edition.ts';
import { banishDrainPerHit, forceCapPerMagic, spiritDicePerForce } from './numbers.ts';

/** Physical by the boxes left after resisting (ruling sr6/physical-drain). */
export function sr6Drain(magician: Magician): Drain {
  return { edition: SR6, magician, judgedBy: 'boxes' };
}

export function againstSpirit(conjurer: Conjurer, force: number, edge?: Edge) {
  return {
    ...sr6Drain(conjurer),
    pool: poolIn(SR6, conjuringDice(conjurer), edge),
    spiritPool: { dice: force * spiritDicePerForce },
  };
}

export function summoning(conjurer: Conjurer, force: number, extraServices = 0, edge?: Edge): Contest {
  return {
    ...againstSpirit(conjurer, force, edge),
    services: (netHits) => netHits + extraServices,
    goal: 1,
    drainValue: (spiritHits) => spiritHits,
    knockoutCancels: SR6.knockoutEndsSummoning,
  };
}

export function banishing(conjurer: Conjurer, force: number, owed: number, edge?: Edge): Contest {
  return {
    ...againstSpirit(conjurer, force, edge),
    services: (netHits) => Math.min(netHits, owed),
    goal: owed,
    drainValue: (spiritHits) => spiritHits * banishDrainPerHit,
    knockoutCancels: false,
  };
}

/** The most Force that a conjurer's active spirits may add up to (ruling sr6/force-cap). */
export function forceCap(magic: number): number {
  return magic * forceCapPerMagic;
}

/** The reagents that buy a point of Edge on a summoning or a banishing. */
export function reagentsForEdge(force: number): number {
  return force;
}
