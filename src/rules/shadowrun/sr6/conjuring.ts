import { type Conjurer, type Contest, conjuringDice } from '../contest.ts';
import { sr6Drain } from '../drain.ts';
import type { Boost } from '../pool.ts';
import { banishDrainPerHit, forceCapPerMagic, spiritDicePerForce } from './numbers.ts';

export interface Edge {
  boost: Boost;
  /** The Edge attribute, which only the exploding boost uses. */
  edge: number;
}

const NO_EDGE: Edge = { boost: 'none', edge: 0 };

function againstSpirit(conjurer: Conjurer, force: number, { boost, edge }: Edge) {
  return {
    ...sr6Drain(conjurer),
    pool: { dice: conjuringDice(conjurer) + (boost === 'explode' ? edge : 0), boost },
    spiritPool: { dice: force * spiritDicePerForce },
  };
}

export function summoning(conjurer: Conjurer, force: number, extraServices = 0, edge = NO_EDGE): Contest {
  return {
    ...againstSpirit(conjurer, force, edge),
    services: (netHits) => netHits + extraServices,
    goal: 1,
    drainValue: (spiritHits) => spiritHits,
    knockoutCancels: true,
  };
}

export function banishing(conjurer: Conjurer, force: number, owed: number, edge = NO_EDGE): Contest {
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
