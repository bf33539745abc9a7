import { Refusal } from '~/islands/fields.ts';
import type { Attack, Target } from '~/rules/shadowrun/attack-on-spirit.ts';
import { EDITIONS } from '~/rules/shadowrun/editions.ts';
import { type Pool, poolIn } from '~/rules/shadowrun/pool.ts';
import { type Spirit, type SpiritType, spiritOf } from '~/rules/shadowrun/spirit.ts';
import type { AttackValues } from './fields.ts';

/** All that the core needs to know of one attack. */
export interface Fight {
  pool: Pool;
  attack: Attack;
  target: Target;
}

/** Each type at each Force. Every redraw charts all thirty, and no input but those two changes them. */
const spirits = new Map<SpiritType, Spirit[]>();

function spiritAt(type: SpiritType, force: number): Spirit {
  const byForce = spirits.get(type) ?? [];
  spirits.set(type, byForce);
  byForce[force] ??= spiritOf(type, { force, optional: [], choices: [] });
  return byForce[force];
}

export function fightOf(types: readonly SpiritType[], values: AttackValues): Fight {
  const { force, dv, ap, accuracy, melee, bypass, taken } = values;
  const type = types.find(({ id }) => id === values.spirit);
  if (!type) throw new Refusal('Choose a type of spirit.', 'spirit');
  return {
    pool: poolIn(EDITIONS[type.edition], values.pool, undefined, accuracy || undefined),
    attack: { dv, ap, damageType: 'physical', melee: melee === 1, bypass: bypass === 1 },
    target: {
      spirit: spiritAt(type, force),
      damage: { stun: 0, physical: taken },
      modifiers: { defense: values['defense-bonus'] },
    },
  };
}

/** The size of the monitor that takes Physical damage. */
export function monitorOf({ monitors }: Spirit): number {
  return monitors.find(({ takes }) => takes.includes('physical'))?.boxes ?? 0;
}
