import { forceField } from '~/islands/controls/whole-force.ts';
import type { Values } from '~/islands/fields.ts';
import { banishing } from '~/rules/shadowrun/sr6/conjuring.ts';
import { framed } from '../frame/Frame.tsx';
import { banishingOdds, banishingVerdict } from '../shadowrun/banishing.tsx';
import { checkMonitors, conjurerFields, conjurerFrom, owedField } from '../shadowrun/conjurer.ts';
import { playContest } from '../shadowrun/contest.tsx';
import { checkEdge, edgeFields, reagentsResult } from '../shadowrun/edge.ts';
import { enteredFields } from '../shadowrun/rolls.ts';

const fields = {
  force: forceField(4),
  owed: owedField,
  ...conjurerFields('Conjuring'),
  ...edgeFields,
  ...enteredFields,
};

const contest = (values: Values<typeof fields>) => banishing(conjurerFrom(values), values.force, values.owed, values);

export const sr6Banish = () =>
  framed({
    id: 'sr6-banish',
    fields,
    check(values) {
      checkMonitors(values);
      checkEdge(values);
    },
    odds: (values) => banishingOdds(contest(values), [reagentsResult(values.force)]),
    play: (values, d6) => playContest(contest(values), values, d6, (outcome) => banishingVerdict(outcome, values.owed)),
  });
