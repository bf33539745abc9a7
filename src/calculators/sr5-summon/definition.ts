import { whole } from '~/islands/controls/whole.tsx';
import { forceField } from '~/islands/controls/whole-force.ts';
import type { Values } from '~/islands/fields.ts';
import { forceCap, summoning } from '~/rules/shadowrun/sr5/conjuring.ts';
import { framed } from '../frame/Frame.tsx';
import { checkMonitors, conjurerFields, conjurerFrom, MODIFIERS } from '../shadowrun/conjurer.ts';
import { playContest } from '../shadowrun/contest.tsx';
import { checkForce } from '../shadowrun/force-cap.ts';
import { enteredFields } from '../shadowrun/rolls.ts';
import { adviceFields, summoningOdds, summoningVerdict } from '../shadowrun/summoning.tsx';

const fields = {
  force: forceField(4),
  ...conjurerFields('Summoning'),
  limit: whole({ label: 'Limit (0 = Force)', min: 0, max: 60, fold: MODIFIERS }),
  ...adviceFields,
  ...enteredFields,
};

const contestAt = (values: Values<typeof fields>, force: number) =>
  summoning(conjurerFrom(values), force, values.limit || force);

export const sr5Summon = () =>
  framed({
    id: 'sr5-summon',
    fields,
    check(values) {
      checkMonitors(values);
      checkForce(values, forceCap);
    },
    odds: (values, change) =>
      summoningOdds(
        { ...values, cap: forceCap(values.magic), contestAt: (force) => contestAt(values, force), more: [] },
        change,
      ),
    play: (values, d6) => playContest(contestAt(values, values.force), values, d6, summoningVerdict),
  });
