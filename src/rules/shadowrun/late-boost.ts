import { countFace, countHits, type D6, type Die, explode, rollDice } from '../dice/roll.ts';
import { lowestHit } from './numbers.ts';
import { countedHits, glitches, type LateBoost, type Pool, type PoolRoll, rollsDice } from './pool.ts';

export interface Late {
  boost: LateBoost;
  /** How many times it is bought, or for `push` the Edge attribute. */
  count: number;
}

/** The dice that a boost calls for. */
export interface NewDice {
  hits: number;
  dice: Die[];
}

/** The most times that a boost can be bought for a roll. Dice rolled at the table may have any number of 4s. */
export function mostUses(pool: Pool, roll: PoolRoll, boost: LateBoost): number {
  const misses = pool.dice - roll.rolled;
  switch (boost) {
    case 'reroll':
      return misses > 0 && (pool.rerollsGlitch || !roll.glitch) ? 1 : 0;
    case 'reroll-die':
      return misses;
    case 'reroll-hit':
      return roll.rolled;
    case 'raise-four':
      return roll.dice.length > 0 ? countFace(roll.dice, lowestHit - 1) : misses - roll.ones;
    case 'raise-one':
      return roll.ones;
    case 'calm':
    case 'soften':
      return Number(roll.glitch);
    default:
      return Infinity;
  }
}

export function newDiceCount(pool: Pool, roll: PoolRoll, { boost, count }: Late): number {
  if (!rollsDice(boost)) return 0;
  return boost === 'reroll' ? pool.dice - roll.rolled : count;
}

export const newDiceExplode = ({ explodes = true }: Pool, boost: LateBoost) => boost === 'push' && explodes;

export function rollNewDice(count: number, explodes: boolean, d6: D6): NewDice {
  const first = rollDice(d6, count, lowestHit, 'reroll');
  const dice = explodes ? [...first, ...explode(d6, first, lowestHit)] : first;
  return { hits: countHits(dice), dice };
}

/** New dice never change a glitch, but raising one of the first does (ruling sr6/glitches-with-edge). */
export function boosted(pool: Pool, roll: PoolRoll, { boost, count }: Late, fresh: NewDice): PoolRoll {
  const gained: Partial<Record<LateBoost, number>> = { 'reroll-hit': -count, 'raise-four': count, hit: count };
  const rolled = roll.rolled + fresh.hits + (gained[boost] ?? 0);
  const ones = roll.ones - (boost === 'raise-one' ? count : 0);
  const glitch = boost === 'soften' ? roll.critical : boost !== 'calm' && glitches(pool, ones);
  return {
    hits: boost === 'push' ? rolled : countedHits(pool, rolled),
    rolled,
    ones,
    glitch,
    critical: glitch && roll.critical && boost !== 'soften' && boost !== 'raise-four',
    dice: fresh.dice,
  };
}
