import { chanceThat, type Distribution, gather, poolOf, through } from '../dice/distribution.ts';
import { explodingDie } from '../dice/exploding.ts';
import { countFace, countHits, type D6, type Die, explode, rollDice } from '../dice/roll.ts';
import { glitchShare, hitChance, lowestHit, oneAmongMisses } from './numbers.ts';

export type Boost = 'none' | 'hit' | 'reroll' | 'explode';

export interface Pool {
  /** The dice of the first roll, Edge dice included. */
  dice: number;
  boost?: Boost;
  /** The most hits that count, in SR5. */
  limit?: number;
  /** In SR4, 1s on exactly half the dice are a glitch too. */
  halfGlitches?: boolean;
}

export interface PoolRoll {
  hits: number;
  glitch: boolean;
  critical: boolean;
  /** Empty when the dice were rolled at the table. */
  dice: Die[];
}

const plainHits = poolOf([1 - hitChance, hitChance]);
const explodingHits = poolOf(explodingDie(hitChance));
const onesAmongMisses = poolOf([1 - oneAmongMisses, oneAmongMisses]);
const onesAmongDice = poolOf([5 / 6, 1 / 6]);

/** `ones` counts the first roll alone (ruling sr6/glitches-with-edge). */
export function glitches(pool: Pool, ones: number): boolean {
  return pool.halfGlitches && ones ? ones >= pool.dice * glitchShare : ones > pool.dice * glitchShare;
}

function countedHits(pool: Pool, rolledHits: number): number {
  return Math.min(rolledHits + (pool.boost === 'hit' ? 1 : 0), pool.limit ?? Infinity);
}

function diceToReroll(pool: Pool, firstHits: number, glitch: boolean): number {
  return pool.boost === 'reroll' && !glitch ? pool.dice - firstHits : 0;
}

/** Reads a finished roll. No hit can follow a first roll that glitched with none, so the total shows a critical glitch. */
export function readRoll(pool: Pool, rolledHits: number, ones: number, dice: Die[] = []): PoolRoll {
  const glitch = glitches(pool, ones);
  return { hits: countedHits(pool, rolledHits), glitch, critical: glitch && rolledHits === 0, dice };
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
  const rolled =
    pool.boost === 'reroll' ? rerolledHits(pool) : (pool.boost === 'explode' ? explodingHits : plainHits)(pool.dice);
  return through(rolled, (hits) => countedHits(pool, hits));
}

export function glitchChance(pool: Pool): number {
  return chanceThat(onesAmongDice(pool.dice), (ones) => glitches(pool, ones));
}
