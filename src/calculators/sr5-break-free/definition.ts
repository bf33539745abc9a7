import type { Values } from '~/islands/fields.ts';
import { keepingAnAlly } from '~/rules/shadowrun/sr5/living-with-an-ally.ts';
import { framed } from '../frame/Frame.tsx';
import { breakFreeFields, breakFreeOdds, playBreakFree } from '../shadowrun/break-free.tsx';
import { checkMonitors, conjurerFrom } from '../shadowrun/conjurer.ts';
import { mentalLimitField } from '../shadowrun/mental-limit.ts';

const fields = { ...breakFreeFields('Binding'), limit: mentalLimitField() };

const contest = (values: Values<typeof fields>) =>
  keepingAnAlly(conjurerFrom(values), values.force, values.occasion, values.limit);

export const sr5BreakFree = () =>
  framed({
    id: 'sr5-break-free',
    fields,
    check: checkMonitors,
    odds: (values) => breakFreeOdds(contest(values)),
    play: (values, d6) =>
      playBreakFree(contest(values), values, d6, ({ success, won }) =>
        success
          ? ''
          : `${won ? ' You won the test, but the knock-out releases it.' : ''} The ritual fails, and you keep the Karma.`,
      ),
  });
