import { readdirSync } from 'node:fs';
import { compareEditions } from '../../../src/calculators/compare-editions/definition.tsx';
import { extendedTest } from '../../../src/calculators/extended-test/definition.tsx';
import { sr4Banish } from '../../../src/calculators/sr4-banish/definition.ts';
import { sr4Summon } from '../../../src/calculators/sr4-summon/definition.ts';
import { sr5Ally } from '../../../src/calculators/sr5-ally/definition.ts';
import { sr5AllyDrain } from '../../../src/calculators/sr5-ally-drain/definition.ts';
import { sr5AllyRitual } from '../../../src/calculators/sr5-ally-ritual/definition.tsx';
import { sr5BreakFree } from '../../../src/calculators/sr5-break-free/definition.ts';
import { sr5EnhanceAlly } from '../../../src/calculators/sr5-enhance-ally/definition.ts';
import { sr5Summon } from '../../../src/calculators/sr5-summon/definition.ts';
import { sr6Ally } from '../../../src/calculators/sr6-ally/definition.ts';
import { sr6AllyDrain } from '../../../src/calculators/sr6-ally-drain/definition.ts';
import { sr6Banish } from '../../../src/calculators/sr6-banish/definition.ts';
import { sr6BanishFree } from '../../../src/calculators/sr6-banish-free/definition.tsx';
import { sr6BindFree } from '../../../src/calculators/sr6-bind-free/definition.tsx';
import { sr6BreakFree } from '../../../src/calculators/sr6-break-free/definition.ts';
import { sr6Drain } from '../../../src/calculators/sr6-drain/definition.tsx';
import { sr6EnhanceAlly } from '../../../src/calculators/sr6-enhance-ally/definition.ts';
import { sr6GoFree } from '../../../src/calculators/sr6-go-free/definition.tsx';
import { sr6Summon } from '../../../src/calculators/sr6-summon/definition.ts';
import { sr6TrueName } from '../../../src/calculators/sr6-true-name/definition.tsx';

const powers = readdirSync(new URL('../../../content/powers/sr6/', import.meta.url)).map((file) => file.split('.')[0]);
const roller = '/tools/extended-test/';
const traditions = [
  ['Hermetic', 'Logic'],
  ['Wicca (Goddess)', 'Intuition'],
];

export const tools = {
  'sr6-summon': sr6Summon({ names: { air: 'Air', task: 'Task' }, extraServices: { task: 1 } }),
  'sr6-banish': sr6Banish(),
  'sr6-drain': sr6Drain(),
  'extended-test': extendedTest(),
  'sr6-go-free': sr6GoFree(),
  'sr6-true-name': sr6TrueName(),
  'sr6-bind-free': sr6BindFree(),
  'sr6-banish-free': sr6BanishFree(),
  'sr6-ally': sr6Ally({ powers, roller }),
  'sr6-enhance-ally': sr6EnhanceAlly(roller),
  'sr6-ally-drain': sr6AllyDrain(),
  'sr6-break-free': sr6BreakFree(),
  'sr5-summon': sr5Summon(),
  'sr5-ally': sr5Ally(roller),
  'sr5-ally-ritual': sr5AllyRitual(),
  'sr5-enhance-ally': sr5EnhanceAlly(roller),
  'sr5-ally-drain': sr5AllyDrain(),
  'sr5-break-free': sr5BreakFree(),
  'sr4-summon': sr4Summon(traditions),
  'sr4-banish': sr4Banish(traditions),
  'compare-editions': compareEditions(),
};
