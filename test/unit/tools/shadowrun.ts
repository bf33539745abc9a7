import { sr6Banish } from '../../../src/calculators/sr6-banish/definition.ts';
import { sr6Drain } from '../../../src/calculators/sr6-drain/definition.tsx';
import { sr6Summon } from '../../../src/calculators/sr6-summon/definition.ts';

export const tools = {
  'sr6-summon': sr6Summon({ names: { air: 'Air', task: 'Task' }, extraServices: { task: 1 } }),
  'sr6-banish': sr6Banish(),
  'sr6-drain': sr6Drain(),
};
