import { choice } from '~/islands/controls/choice.tsx';
import { toggle } from '~/islands/controls/toggle.tsx';
import { whole } from '~/islands/controls/whole.tsx';
import type { Values } from '~/islands/fields.ts';
import type { SpiritType } from '~/rules/shadowrun/spirit.ts';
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
