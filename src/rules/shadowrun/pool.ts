import { chanceThat, type Distribution, gather, poolOf, through } from '../dice/distribution.ts';
import { explodingDie } from '../dice/exploding.ts';
import { countFace, countHits, type D6, type Die, explode, rollDice } from '../dice/roll.ts';
import type { Edition } from './edition.ts';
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
  /** In SR4 and SR5, a glitch does not stop the misses being rerolled. */
  rerollsGlitch?: boolean;
  /** False where Edge dice would not explode, being all that is left of an SR4 pool. */
  explodes?: boolean;
}

/** Edge that is declared before the dice fall. */
export interface Edge {
  boost: Boost;
  /** The Edge attribute, which only the exploding boost uses. */
  edge: number;
}

/**
 * Edge that is spent on dice that have fallen. `push` adds exploding Edge dice and lifts the limit. `calm` cancels a
 * glitch, and `soften` does too, but makes a critical one ordinary. `reroll-hit` is used on the opponent's roll.
 */
export type LateBoost =
  'reroll' | 'reroll-die' | 'reroll-hit' | 'raise-four' | 'raise-one' | 'hit' | 'push' | 'calm' | 'soften';

export const rollsDice = (boost: string) => ['reroll', 'reroll-die', 'reroll-hit', 'push'].includes(boost);

const NO_EDGE: Edge = { boost: 'none', edge: 0 };

/** Some dice, rolled by an edition's rules. Exploding Edge dice lift any limit. */
export function poolIn(edition: Edition, dice: number, { boost, edge } = NO_EDGE, limit?: number): Pool {
  const { halfGlitches, rerollsGlitch, explodesAlone } = edition;
  const explodes = dice > 0 || explodesAlone;
  const pool = { dice: Math.max(0, dice), boost, limit, halfGlitches, rerollsGlitch, explodes };
  if (boost !== 'explode') return pool;
  return { ...pool, dice: pool.dice + edge, limit: undefined, boost: explodes ? boost : 'none' };
}

export interface PoolRoll {
  /** Those that count. */
  hits: number;
  /** The hits on the dice, before any limit or bought hit. */
  rolled: number;
  ones: number;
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

export function countedHits(pool: Pool, rolledHits: number): number {
  return Math.min(rolledHits + (pool.boost === 'hit' ? 1 : 0), pool.limit ?? Infinity);
}

function diceToReroll(pool: Pool, firstHits: number, glitch: boolean): number {
  return pool.boost === 'reroll' && (!glitch || pool.rerollsGlitch) ? pool.dice - firstHits : 0;
}

/** Reads a finished roll. A glitch is critical if the first roll had no hits, which without its dice the total must tell. */
export function readRoll(pool: Pool, rolled: number, ones: number, dice: Die[] = []): PoolRoll {
  const glitch = glitches(pool, ones);
  const firstHits = dice.length > 0 ? countHits(dice.filter(({ from }) => !from)) : rolled;
  return { hits: countedHits(pool, rolled), rolled, ones, glitch, critical: glitch && firstHits === 0, dice };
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
  const allCount = pool.boost !== 'hit' && (pool.limit ?? Infinity) >= rolled.length - 1;
  return allCount ? rolled : through(rolled, (hits) => countedHits(pool, hits));
}

export function glitchChance(pool: Pool): number {
  return chanceThat(onesAmongDice(pool.dice), (ones) => glitches(pool, ones));
}

/** The chance that a plain roll glitched, once its hits are known. */
export function glitchChanceWith(pool: Pool, hits: number): number {
  return chanceThat(onesAmongMisses(pool.dice - hits), (ones) => glitches(pool, ones));
}
