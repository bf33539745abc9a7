import { whole } from '~/islands/controls/whole.tsx';
import { forceField } from '~/islands/controls/whole-force.ts';
import type { Values } from '~/islands/fields.ts';
import { banishing } from '~/rules/shadowrun/sr4/conjuring.ts';
import { framed } from '../frame/Frame.tsx';
import { banishingOdds, banishingVerdict } from '../shadowrun/banishing.tsx';
import { checkMonitors, owedField } from '../shadowrun/conjurer.ts';
import { playContest } from '../shadowrun/contest.tsx';
import { sr4Conjurer, sr4Fields, type Traditions, traditionResults } from '../shadowrun/sr4.ts';

export function sr4Banish(traditions: Traditions) {
  const fields = {
    force: forceField(4),
    owed: owedField,
    'binder-magic': whole({ label: 'Binder’s Magic', min: 0, max: 20 }),
    ...sr4Fields('Banishing', traditions),
  };
  const contest = (values: Values<typeof fields>) =>
    banishing(sr4Conjurer(values), values.force, values.owed, values['binder-magic']);

  return framed({
    id: 'sr4-banish',
    fields,
    check: checkMonitors,
    odds: (values) => banishingOdds(contest(values), traditionResults(values, traditions)),
    play: (values, d6) => playContest(contest(values), values, d6, (outcome) => banishingVerdict(outcome, values.owed)),
  });
}
