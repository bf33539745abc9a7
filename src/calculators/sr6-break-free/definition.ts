import type { Values } from '~/islands/fields.ts';
import { keepingAnAlly } from '~/rules/shadowrun/sr6/living-with-an-ally.ts';
import { framed } from '../frame/Frame.tsx';
import { breakFreeFields, breakFreeOdds, playBreakFree } from '../shadowrun/break-free.tsx';
import { checkMonitors, conjurerFrom } from '../shadowrun/conjurer.ts';

const fields = breakFreeFields('Conjuring');

const contest = (values: Values<typeof fields>) => keepingAnAlly(conjurerFrom(values), values.force, values.occasion);

export const sr6BreakFree = () =>
  framed({
    id: 'sr6-break-free',
    fields,
    check: checkMonitors,
    odds: (values) => breakFreeOdds(contest(values)),
    play: (values, d6) =>
      playBreakFree(contest(values), values, d6, ({ success, harm }) => {
        if (!success) return ' You lose 1 Magic.';
        return harm.knockout && values.occasion === 'ritual' ? ' But the ritual fails, and it gets a second try.' : '';
      }),
  });
