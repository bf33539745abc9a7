import { whole } from '~/islands/controls/whole.tsx';
import { Refusal } from '~/islands/fields.ts';
import { count, diceCount } from '~/islands/words.ts';
import type { D6 } from '~/rules/dice/roll.ts';
import { lowestHit } from '~/rules/shadowrun/numbers.ts';
import { glitches, type Pool, type PoolRoll, readRoll, rollPool } from '~/rules/shadowrun/pool.ts';
import type { Step } from '../frame/Steps.tsx';

export const DICE_KEY = `A ${lowestHit} or 6 is a hit. Round dice are from Edge.`;

export const entered = (label: string) => whole({ label, min: 0, max: 200, mode: 'dice' });

export const enteredFields = {
  hits: entered('My hits'),
  ones: entered('My 1s'),
  'spirit-hits': entered('Spirit’s hits'),
  'drain-hits': entered('Drain hits'),
};

export type Entered = Partial<Record<keyof typeof enteredFields, number>>;

/** Rolls a pool, or without a die reads the roll from what the player entered under `name`. */
export function takeRoll(pool: Pool, name: keyof Entered, values: Entered, d6?: D6): PoolRoll {
  if (d6) return rollPool(pool, d6);
  const hits = values[name] ?? 0;
  const ones = (name === 'hits' && values.ones) || 0;
  const limit = (field: keyof Entered, value: number, most: number) => {
    if (value <= most) return;
    const pooled = `the pool is ${diceCount(pool.dice)}${most < pool.dice ? `, and ${ones} showed 1` : ''}`;
    throw new Refusal(`${enteredFields[field].label} must be from 0 to ${most}: ${pooled}.`, field);
  };
  limit('ones', ones, pool.dice);
  const canHit = pool.boost === 'reroll' && !glitches(pool, ones) ? pool.dice : pool.dice - ones;
  if (pool.boost !== 'explode' || canHit === 0) limit(name, hits, canHit);
  return readRoll(pool, hits, ones);
}

export function rollStep(title: string, pool: Pool, roll: PoolRoll): Step {
  const bought = pool.boost === 'hit' ? ', with 1 from Edge' : '';
  const glitch = roll.glitch ? ` A ${roll.critical ? 'critical ' : ''}glitch.` : '';
  return {
    title,
    text: `${diceCount(pool.dice)}${pool.limit ? `, limit ${pool.limit}` : ''}: ${count(roll.hits, 'hit')}${bought}.${glitch}`,
    dice: roll.dice,
  };
}
