import { chanceThat, type Distribution, gather, poolOf, through } from '../dice/distribution.ts';
import { explodingDie } from '../dice/exploding.ts';
import { countFace, countHits, type D6, type Die, explode, rollDice } from '../dice/roll.ts';
import { lowestHit } from './numbers.ts';

export type Boost = 'none' | 'hit' | 'reroll' | 'explode';

export interface Pool {
  /** The dice of the first roll, Edge dice included. */
  dice: number;
  boost?: Boost;
}

export interface PoolRoll {
  hits: number;
  glitch: boolean;
  critical: boolean;
  /** Empty when the dice were rolled at the table. */
  dice: Die[];
}

const HIT_CHANCE = (7 - lowestHit) / 6;
const plainHits = poolOf([1 - HIT_CHANCE, HIT_CHANCE]);
const explodingHits = poolOf(explodingDie(HIT_CHANCE));
const onesAmongMisses = poolOf([1 - 1 / (lowestHit - 1), 1 / (lowestHit - 1)]);
const onesAmongDice = poolOf([5 / 6, 1 / 6]);

/** `ones` counts the first roll alone (ruling sr6/glitches-with-edge). */
export function glitches(pool: Pool, ones: number): boolean {
  return ones > pool.dice / 2;
}

function withAutomaticHit(pool: Pool, rolledHits: number): number {
  return rolledHits + (pool.boost === 'hit' ? 1 : 0);
}

function diceToReroll(pool: Pool, firstHits: number, glitch: boolean): number {
  return pool.boost === 'reroll' && !glitch ? pool.dice - firstHits : 0;
}

/** Reads a finished roll. No hit can follow a first roll that glitched with none, so the total shows a critical glitch. */
export function readRoll(pool: Pool, rolledHits: number, ones: number, dice: Die[] = []): PoolRoll {
  const glitch = glitches(pool, ones);
  return { hits: withAutomaticHit(pool, rolledHits), glitch, critical: glitch && rolledHits === 0, dice };
}

export function rollPool(pool: Pool, d6: D6): PoolRoll {
  const first = rollDice(d6, pool.dice, lowestHit);
  const ones = countFace(first, 1);
  const later =
    pool.boost === 'explode'
      ? explode(d6, first, lowestHit)
      : rollDice(d6, diceToReroll(pool, countHits(first), glitches(pool, ones)), lowestHit, 'reroll');
  const dice = [...first, ...later];
  return readRoll(pool, countHits(dice), ones, dice);
}

function rerolledHits(pool: Pool): Distribution {
  const total: number[] = [];
  plainHits(pool.dice).forEach((weight, first) => {
    const rerolls = through(onesAmongMisses(pool.dice - first), (ones) =>
      diceToReroll(pool, first, glitches(pool, ones)),
    );
    rerolls.forEach((share, dice) => {
      if (share === 0) return;
      plainHits(dice).forEach((chance, more) => {
        gather(total, first + more, weight * share * chance);
      });
    });
  });
  return total;
}

export function hitOdds(pool: Pool): Distribution {
  if (pool.boost === 'explode') return explodingHits(pool.dice);
  if (pool.boost === 'reroll') return rerolledHits(pool);
  return through(plainHits(pool.dice), (hits) => withAutomaticHit(pool, hits));
}

export function glitchChance(pool: Pool): number {
  return chanceThat(onesAmongDice(pool.dice), (ones) => glitches(pool, ones));
}
