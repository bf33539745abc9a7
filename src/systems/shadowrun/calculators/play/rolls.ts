import type { Step } from '~/calculators/report.ts';
import { Refusal } from '~/islands/fields.ts';
import { count, diceCount } from '~/islands/words.ts';
import type { D6 } from '~/rules/dice/roll.ts';
import { glitches, type Pool, type PoolRoll, readRoll, rollPool } from '~/rules/shadowrun/pool.ts';
import { DRAIN_ONES, type Entered, EVERY_ROLL, type RollName } from '../contest/rolls.ts';
import { HIT_KEY } from './hit-key.ts';

export const DICE_KEY = `${HIT_KEY} Round dice are from Edge.`;

/** The rolls whose 1s are entered, and where. */
const ONES: Partial<Record<RollName, keyof Entered>> = { hits: 'ones', 'drain-hits': 'drain-ones' };

/** Rolls a pool, or without a die reads the roll from what the player entered under `name`. */
export function takeRoll(pool: Pool, name: RollName, values: Entered, d6?: D6): PoolRoll {
  if (d6) return rollPool(pool, d6);
  const hits = values[name] ?? 0;
  const onesField = ONES[name];
  const ones = (onesField && values[onesField]) || 0;
  const limit = (field: keyof Entered, value: number, most: number) => {
    if (value <= most) return;
    const pooled = `the pool is ${diceCount(pool.dice)}${most < pool.dice ? `, and ${ones} showed 1` : ''}`;
    const label = field === 'drain-ones' ? DRAIN_ONES : EVERY_ROLL[field].label;
    throw new Refusal(`${label} must be from 0 to ${most}: ${pooled}.`, field);
  };
  if (onesField) limit(onesField, ones, pool.dice);
  const rerolls = pool.boost === 'reroll' && (pool.rerollsGlitch || !glitches(pool, ones));
  const canHit = rerolls ? pool.dice : pool.dice - ones;
  if (pool.boost !== 'explode' || canHit === 0) limit(name, hits, canHit);
  return readRoll(pool, hits, ones);
}

/** What a roll came to, as in "7 hits, of which the limit of 4 wastes 3. A glitch." */
export function hitsInWords(pool: Pool, { hits, rolled, glitch, critical }: PoolRoll): string {
  const bought = pool.boost === 'hit' ? ', with 1 from Edge' : '';
  const wasted = rolled > hits ? `, of which the limit of ${pool.limit} wastes ${rolled - hits}` : '';
  return `${count(Math.max(hits, rolled), 'hit')}${bought}${wasted}.${glitch ? ` A ${critical ? 'critical ' : ''}glitch.` : ''}`;
}

export function rollStep(title: string, pool: Pool, roll: PoolRoll): Step {
  return { title, text: `${diceCount(pool.dice)}: ${hitsInWords(pool, roll)}`, dice: roll.dice };
}
