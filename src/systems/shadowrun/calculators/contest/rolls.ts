import { whole } from '~/islands/controls/whole.tsx';
import type { FieldOptions } from '~/islands/fields.ts';

export const entered = (label: string, more?: Partial<FieldOptions>) =>
  whole({ label, min: 0, max: 200, example: 0, modes: ['dice'], fell: true, ...more });

export const enteredFields = {
  hits: entered('My hits'),
  ones: entered('My 1s'),
  'spirit-hits': entered('Spirit’s hits'),
  'drain-hits': entered('Drain hits'),
};

export const EVERY_ROLL = { ...enteredFields, 'soak-hits': entered('Soak hits') };

export const DRAIN_ONES = '1s on the first Drain roll';

export type RollName = keyof typeof EVERY_ROLL;

export type Entered = Partial<Record<RollName | 'drain-ones', number>>;
