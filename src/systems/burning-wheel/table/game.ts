import type { Entries } from '~/islands/fields.ts';
import type { Effect } from '~/rules/burning-wheel/effects.ts';
import { diceLeft, sustainedInMind } from '~/rules/burning-wheel/spell-list.ts';
import { fetchContent } from '~/table/content.ts';
import type { Game, Traits } from '~/table/game.ts';
import type { Trait } from '../define.ts';
import { isOut, type Sorcerer, sorcerer, statOf, version1 } from './character.ts';
import type { TableContent } from './content.ts';
import { applyAll, wordsForAll } from './effects.ts';

/** A hung spell keeps the dice that it was hung with (ruling bw/when-to-roll). Only the Tax uses today's stats. */
function traitsOf(who: Sorcerer, entries: Entries): Traits<Trait> {
  const { traits, spells, matrices } = who;
  const { skill, shade, conduit, gift } = { ...traits, ...spells.find(({ id }) => id === entries.hung)?.hung?.casting };
  const sustained = sustainedInMind(spells).length;
  return {
    ...traits,
    ...{ conjuration: skill, 'conjuration-shade': shade, conduit, gift },
    'will-after-tax': diceLeft(statOf(who, 'will')),
    'will-lost': traits['will-tax'] + sustained,
    'forte-lost': traits['forte-tax'],
    sustained: sustained || undefined,
    'matrix-slots': matrices.reduce((sum, { slots }) => sum + slots, 0),
  };
}

export const game: Game<Sorcerer, Effect> = {
  name: 'burning-wheel',
  systems: ['bw'],
  schema: sorcerer,
  version1,
  create: (character) => ({
    ...character,
    system: 'bw',
    traits: {
      ...{ skill: 5, shade: 'black', conduit: 'plain', gift: 'sacrifice' },
      ...{ perception: 5, 'perception-shade': 'black' },
      ...{ will: 4, 'will-shade': 'black', 'will-tax': 0 },
      ...{ forte: 4, 'forte-shade': 'black', 'forte-tax': 0 },
    } as const,
    matrices: [],
    spells: [],
  }),
  sample: async () => (await import('./sample.ts')).SAMPLE_CONJURER,
  traits: traitsOf,
  isOut,
  wordsFor: wordsForAll,
  apply: applyAll,
  async panel(system) {
    const [{ createPanel }, content] = await Promise.all([import('./panel.tsx'), fetchContent<TableContent>(system)]);
    return createPanel(content);
  },
  choices: {
    needed: (effects) => effects.some(({ kind }) => kind === 'end-spell'),
    load: async () => (await import('./choices.tsx')).choices,
  },
};
