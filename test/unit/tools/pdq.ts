import { pdqBanish } from '../../../src/calculators/pdq-banish/definition.tsx';
import { pdqCast } from '../../../src/calculators/pdq-cast/definition.tsx';
import { pdqSummon } from '../../../src/calculators/pdq-summon/definition.tsx';

export const tools = { 'pdq-cast': pdqCast(), 'pdq-summon': pdqSummon(), 'pdq-banish': pdqBanish() };
