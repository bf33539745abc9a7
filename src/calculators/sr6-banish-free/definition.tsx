import { choice } from '~/islands/controls/choice.tsx';
import { whole } from '~/islands/controls/whole.tsx';
import { forceField } from '~/islands/controls/whole-force.ts';
import { Refusal, type Values } from '~/islands/fields.ts';
import { percent } from '~/islands/words.ts';
import { contestOdds } from '~/rules/shadowrun/contest.ts';
import { banishing } from '~/rules/shadowrun/sr6/conjuring.ts';
import { banishingForGood } from '~/rules/shadowrun/sr6/free-banishing.ts';
import { framed } from '../frame/Frame.tsx';
import { chanceResult, eventResult, exactResult } from '../frame/results.ts';
import { checkMonitors, conjurerFields, conjurerFrom } from '../shadowrun/conjurer.ts';
import { contestOddsReport, playContest } from '../shadowrun/contest.tsx';
import { DrainChart } from '../shadowrun/DrainChart.tsx';
import { playDrainless } from '../shadowrun/drainless.ts';
import { checkEdge, edgeFields, reagentsResult } from '../shadowrun/edge.ts';
import { enteredFields } from '../shadowrun/rolls.ts';

const fields = {
  test: choice({ label: 'Test', choices: { disrupt: '1. Wear down its Edge', 'for-good': '2. Banish it for good' } }),
  force: forceField(6),
  'spirit-edge': whole({ label: 'Its full Edge', min: 1, max: 30, example: 6 }),
  'edge-lost': whole({ label: 'Edge it has lost', min: 0, max: 30 }),
  ...conjurerFields('Conjuring'),
  ...edgeFields,
  ...enteredFields,
};

type Inputs = Values<typeof fields>;

const edgeLeft = (values: Inputs) => values['spirit-edge'] - values['edge-lost'];

const wearing = (values: Inputs) => banishing(conjurerFrom(values), values.force, edgeLeft(values), values);

const forGood = (values: Inputs) => banishingForGood(conjurerFrom(values), values.force, values['spirit-edge'], values);

export const sr6BanishFree = () =>
  framed({
    id: 'sr6-banish-free',
    fields,
    check(values) {
      checkMonitors(values);
      checkEdge(values);
      if (values.test === 'disrupt' && edgeLeft(values) < 1)
        throw new Refusal(
          `Edge it has lost must be from 0 to ${values['spirit-edge'] - 1}: with none left it is already gone.`,
          'edge-lost',
        );
    },
    odds(values) {
      const contest = values.test === 'disrupt' ? wearing(values) : forGood(values);
      const odds = contestOdds(contest);
      if (values.test === 'disrupt') {
        return contestOddsReport(contest, odds, {
          headline: `One attempt disrupts it ${percent(odds.success)} of the time.`,
          successLabel: 'Disrupted',
          servicesLabel: 'Avg. Edge lost',
          more: [reagentsResult(values.force)],
          chart: <DrainChart drain={contest} boxes={odds.boxes} />,
        });
      }
      return {
        headline: `Each copy of the formula that you destroy ends it ${percent(odds.success)} of the time.`,
        results: [
          chanceResult('success', 'Gone for good', odds.success),
          exactResult('dice', 'Dice', contest.pool.dice, `${contest.pool.dice} vs ${contest.spiritPool.dice}`),
        ],
      };
    },
    play: (values, d6) =>
      values.test === 'disrupt'
        ? playContest(
            wearing(values),
            values,
            d6,
            ({ success, services }) =>
              success ? 'It is disrupted until the new moon.' : `It stays, with ${edgeLeft(values) - services} Edge.`,
            'Edge point',
          )
        : playDrainless(forGood(values), values, d6, (gone) => [
            `${gone ? 'It can never return' : 'It can still return'}, though your character can’t tell.`,
            eventResult('success', 'Gone for good', gone),
          ]),
  });
