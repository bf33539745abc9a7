import { choice } from '~/islands/controls/choice.tsx';
import { toggle } from '~/islands/controls/toggle.tsx';
import { whole } from '~/islands/controls/whole.tsx';
import { Refusal, type Values } from '~/islands/fields.ts';
import type { Attack, Target } from '~/rules/shadowrun/attack-on-spirit.ts';
import { EDITIONS } from '~/rules/shadowrun/editions.ts';
import { type Pool, poolIn } from '~/rules/shadowrun/pool.ts';
import { type Spirit, type SpiritType, spiritOf } from '~/rules/shadowrun/spirit.ts';
import { forceField } from '../../force.ts';
import { EVERY_ROLL } from '../contest/rolls.ts';

const MORE = 'Wounds and modifiers';

export const apField = whole({ label: 'AP', min: -30, max: 10 });

/** `weapon` holds the inputs that only some editions have. */
export const attackFields = <Weapon extends object>(types: readonly SpiritType[], dv: number, weapon: Weapon) => ({
  spirit: choice({ label: 'Spirit', choices: Object.fromEntries(types.map(({ id, name }) => [id, name])) }),
  force: forceField(4),
  pool: whole({ label: 'Attack dice', min: 0, max: 60, example: 14 }),
  dv: whole({ label: 'Damage Value', min: 1, max: 40, example: dv }),
  ...weapon,
  bypass: toggle({ label: 'Magical, or its allergen' }),
  taken: whole({ label: 'Boxes it has taken', min: 0, max: 60, fold: MORE }),
  'defense-bonus': whole({ label: 'Its extra defence dice', min: -30, max: 30, fold: MORE }),
  hits: EVERY_ROLL.hits,
  ones: EVERY_ROLL.ones,
  'spirit-hits': EVERY_ROLL['spirit-hits'],
  'soak-hits': EVERY_ROLL['soak-hits'],
});

export type AttackValues = Values<ReturnType<typeof attackFields<object>>> & {
  ap?: number;
  accuracy?: number;
  melee?: 0 | 1;
};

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
