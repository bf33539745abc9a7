import { bwCast } from '../../../src/calculators/bw-cast/definition.tsx';
import { bwConduit } from '../../../src/calculators/bw-conduit/definition.ts';
import { bwLearn } from '../../../src/calculators/bw-learn/definition.tsx';
import { bwMatrix } from '../../../src/calculators/bw-matrix/definition.ts';
import { bwMultiplier } from '../../../src/calculators/bw-multiplier/definition.ts';
import { bwPrice } from '../../../src/calculators/bw-price/definition.tsx';
import { bwSlots } from '../../../src/calculators/bw-slots/definition.ts';
import { bwSustain } from '../../../src/calculators/bw-sustain/definition.tsx';
import { bwSustainer } from '../../../src/calculators/bw-sustainer/definition.ts';
import { bwTax } from '../../../src/calculators/bw-tax/definition.tsx';
import { bwUnwanted } from '../../../src/calculators/bw-unwanted/definition.tsx';

const names = { sacrifice: 'Sacrifice', faith: 'Faith', hermitage: 'Hermitage', heritage: 'Heritage' };
const failures = { sacrifice: 'a summoning', faith: 'an affliction', hermitage: 'a retribution', heritage: 'a garble' };

export const tools = {
  'bw-cast': bwCast({ names, failures, rules: '/bw/' }),
  'bw-tax': bwTax(),
  'bw-slots': bwSlots(),
  'bw-sustain': bwSustain(),
  'bw-price': bwPrice(names),
  'bw-learn': bwLearn(),
  'bw-unwanted': bwUnwanted([
    { title: 'Ghost', from: 2, to: 9, ob: 4, prices: ['Harm', 'Theft'] },
    { title: 'Deity', from: 10, to: 12, ob: 12, prices: ['Souls'] },
  ]),
  'bw-conduit': bwConduit(),
  'bw-matrix': bwMatrix(),
  'bw-multiplier': bwMultiplier(),
  'bw-sustainer': bwSustainer({
    names: { air: 'Air', fire: 'Fire', anima: 'Anima' },
    skills: { air: 'Alchemy', fire: 'Alchemy', anima: 'Ritual' },
  }),
};
