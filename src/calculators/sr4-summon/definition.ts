import { forceField } from '~/islands/controls/whole-force.ts';
import { forceCap, summoning } from '~/rules/shadowrun/sr4/conjuring.ts';
import { framed } from '../frame/Frame.tsx';
import { checkMonitors } from '../shadowrun/conjurer.ts';
import { playContest } from '../shadowrun/contest.tsx';
import { checkForce } from '../shadowrun/force-cap.ts';
import { sr4Conjurer, sr4Fields, type Traditions, traditionResults } from '../shadowrun/sr4.ts';
import { adviceFields, summoningOdds, summoningVerdict } from '../shadowrun/summoning.tsx';

export const sr4Summon = (traditions: Traditions) =>
  framed({
    id: 'sr4-summon',
    fields: { force: forceField(4), ...sr4Fields('Summoning', traditions), ...adviceFields },
    check(values) {
      checkMonitors(values);
      checkForce(values, forceCap);
    },
    odds: (values, change) =>
      summoningOdds(
        {
          ...values,
          cap: forceCap(values.magic),
          contestAt: (force) => summoning(sr4Conjurer(values), force),
          more: traditionResults(values, traditions),
        },
        change,
      ),
    play: (values, d6) => playContest(summoning(sr4Conjurer(values), values.force), values, d6, summoningVerdict),
  });
