import type { Step } from '~/calculators/report.ts';
import { Refusal } from '~/islands/fields.ts';
import type { D6 } from '~/rules/dice/roll.ts';
import { boosted, mostUses, newDiceCount, newDiceExplode, rollNewDice } from '~/rules/shadowrun/late-boost.ts';
import type { LateBoost, Pool, PoolRoll } from '~/rules/shadowrun/pool.ts';
import { type EdgeMenu, type EdgeValues, isSet, type LateName } from '../contest/edge.ts';
import { hitsInWords } from './rolls.ts';

/** Spends the Edge chosen under `name` on a roll, if any is. */
export function spendLate(
  { pool, roll }: { pool: Pool; roll: PoolRoll },
  name: LateName,
  values: EdgeValues,
  { late: names, repeats }: Pick<EdgeMenu, 'late' | 'repeats'>,
  d6?: D6,
): { roll: PoolRoll; steps: Step[] } {
  if (!isSet(values[name])) return { roll, steps: [] };
  const boost = values[name] as LateBoost;
  const times = values[`${name}-count`] ?? 1;
  const late = { boost, count: boost === 'push' ? values.edge || values[`${name}-edge`] || 0 : times };
  if (late.count === 0) throw new Refusal('My Edge attribute must be from 1 to 20 to add its dice.', `${name}-edge`);
  const most = Math.min(mostUses(pool, roll, boost), repeats?.[boost] ?? 1);
  if (most === 0) throw new Refusal(`“${names[boost]}” can’t be used on the dice that fell.`, name);
  if (times > most) throw new Refusal(`How many must be from 1 to ${most} for these dice.`, `${name}-count`);
  const size = newDiceCount(pool, roll, late);
  const explodes = newDiceExplode(pool, boost);
  const fresh = d6 ? rollNewDice(size, explodes, d6) : { hits: values[`${name}-hits`] ?? 0, dice: [] };
  if (fresh.hits > size && !explodes)
    throw new Refusal(`Hits on the new dice must be from 0 to ${size}.`, `${name}-hits`);
  const after = boosted(pool, roll, late, fresh);
  const text = `${names[boost]}${times > 1 ? `, ${times} times` : ''}. That makes ${hitsInWords(pool, after)}`;
  return { roll: after, steps: [{ title: 'Edge', text, dice: fresh.dice }] };
}
