// The conjurer of /bw/start-here/. She and her spells are our own invention.
import type { Sorcerer, Spell } from './character.ts';

export interface SampleSpell extends Pick<Spell, 'id' | 'name' | 'ob' | 'elements' | 'sustainable'> {
  effect: string;
}

export const SAMPLE_SPELLS: SampleSpell[] = [
  {
    id: 'borrowed-lantern',
    name: 'Borrowed Lantern',
    ob: 2,
    elements: ['fire'],
    sustainable: true,
    effect: 'A light from somebody else’s window follows you for as long as you sustain it.',
  },
  {
    id: 'polite-door',
    name: 'Polite Door',
    ob: 3,
    elements: ['earth'],
    sustainable: false,
    effect: 'A locked door is too embarrassed to keep you waiting, and opens.',
  },
  {
    id: 'kettles-temper',
    name: 'Kettle’s Temper',
    ob: 4,
    elements: ['fire', 'water'],
    sustainable: false,
    effect: 'A shrieking jet of steam drives one foe back.',
  },
];

export const SAMPLE_CONJURER: Sorcerer = {
  id: 'sample-ysolde',
  name: 'Ysolde',
  system: 'bw',
  traits: {
    ...{ skill: 5, shade: 'black', conduit: 'plain', gift: 'sacrifice' },
    ...{ perception: 5, 'perception-shade': 'black' },
    ...{ will: 5, 'will-shade': 'black', 'will-tax': 0 },
    ...{ forte: 4, 'forte-shade': 'black', 'forte-tax': 0 },
  } as const,
  matrices: [],
  spells: SAMPLE_SPELLS.map(({ effect: _, ...spell }) => ({
    ...spell,
    obKind: 'fixed',
    ritual: false,
    estranged: false,
    hung: null,
    sustained: null,
  })),
};
