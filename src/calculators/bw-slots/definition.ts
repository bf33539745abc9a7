import { count } from '~/islands/words.ts';
import { spellSlots } from '~/rules/burning-wheel/mind.ts';
import { exponent, shadeField, upTo } from '../burning-wheel/tests.ts';
import { framed } from '../frame/Frame.tsx';
import { exactResult } from '../frame/results.ts';

export const bwSlots = () =>
  framed({
    id: 'bw-slots',
    fields: {
      perception: exponent('Perception', 5),
      'perception-shade': shadeField('Perception shade'),
      'matrix-slots': upTo('Slots in Matrices', 60),
    },
    odds({ perception, 'perception-shade': shade, 'matrix-slots': matrixSlots }) {
      const slots = spellSlots(perception, shade, matrixSlots);
      return {
        headline: `You can keep ${count(slots, 'spell')} hung at once.`,
        results: [
          exactResult('slots', 'Spell slots', slots),
          exactResult('mind-slots', 'In your mind', spellSlots(perception, shade)),
        ],
      };
    },
  });
