import { atLeast, chanceThat, type Distribution, gather } from '../dice/distribution.ts';
import type { D6, Die } from '../dice/roll.ts';
import { attackLands } from './attack-lands.ts';
import type { EditionId } from './edition.ts';
import { EDITIONS } from './editions.ts';
import { hitOdds, type PoolRoll, poolIn, rollPool } from './pool.ts';
import type { Initiative } from './spirit.ts';

/** What a pool is rolled for, which decides what a tie means. A soak is opposed by no one. */
export type Purpose = 'attack' | 'defense' | 'soak' | 'test';

/** Dice as they are rolled, with every modifier counted. */
export interface Dice {
  dice: number;
  limit?: number;
}

const poolFor = (edition: EditionId, { dice, limit }: Dice) => poolIn(EDITIONS[edition], dice, undefined, limit);

export const rollHits = (edition: EditionId, dice: Dice, d6: D6): PoolRoll => rollPool(poolFor(edition, dice), d6);

export interface InitiativeRoll {
  /** The Initiative Score. */
  score: number;
  /** What the dice added. */
  added: number;
  dice: Die[];
  /** Present where the dice are a test, whose hits are added. */
  test?: PoolRoll;
}

export function rollInitiative(edition: EditionId, { score, dice, adds }: Initiative, d6: D6): InitiativeRoll {
  if (adds === 'hits') {
    const test = rollHits(edition, { dice }, d6);
    return { score: score + test.hits, added: test.hits, dice: test.dice, test };
  }
  const fallen = Array.from({ length: dice }, () => ({ face: d6(), hit: false }));
  const added = fallen.reduce((sum, { face }) => sum + face, 0);
  return { score: score + added, added, dice: fallen };
}

export interface OpposedOdds {
  /** The attack lands, the defence avoids it, or any other test scores more hits. */
  success: number;
  /** Both sides have the same hits. Some ties count towards `success`. */
  tie: number;
}

function succeeds(edition: EditionId, purpose: Purpose, own: number, theirs: number): boolean {
  if (purpose === 'defense') return !attackLands(edition, theirs, own);
  return purpose === 'attack' ? attackLands(edition, own, theirs) : own > theirs;
}

/** The exact odds of some dice, or of hits that have already been rolled, against an opposing pool. */
export function opposedOdds(edition: EditionId, purpose: Purpose, own: Dice | number, opposing: Dice): OpposedOdds {
  const ownOdds: Distribution = typeof own === 'number' ? [...Array(own).fill(0), 1] : hitOdds(poolFor(edition, own));
  const theirOdds = hitOdds(poolFor(edition, opposing));
  const chance = (holds: (hits: number, theirs: number) => boolean) => {
    const outcomes: number[] = [];
    ownOdds.forEach((weight, hits) => {
      const share = chanceThat(theirOdds, (theirs) => holds(hits, theirs));
      gather(outcomes, 1, weight * share);
      gather(outcomes, 0, weight * (1 - share));
    });
    return atLeast(outcomes, 1);
  };
  return {
    success: chance((hits, theirs) => succeeds(edition, purpose, hits, theirs)),
    tie: chance((hits, theirs) => hits === theirs),
  };
}
