import type { Values } from '~/islands/fields.ts';
import { count } from '~/islands/words.ts';
import { qualitiesOf, summoning, type Worked, workingOdds } from '~/rules/pdq/magic.ts';
import { RANKS, rankLabel } from '~/rules/pdq/ranks.ts';
import { framed } from '../frame/Frame.tsx';
import { exactResult } from '../frame/results.ts';
import { rankField, typeRankField } from '../pdq/fields.tsx';
import { GainChart } from '../pdq/reports.tsx';
import { oddsResults, playWorking, rolledFields } from '../pdq/working.tsx';

const fields = {
  'spirit-rank': rankField('Spirit’s rank', 2),
  rank: rankField('Summoning Quality', 4),
  'type-rank': typeRankField,
  ...rolledFields,
};

type Inputs = Values<typeof fields>;

const workingAt = (values: Inputs, spiritRank: number) => summoning(values.rank, spiritRank, values['type-rank']);

const qualities = (spiritRank: number) => exactResult('qualities', 'Qualities', qualitiesOf(spiritRank));

const oddsAt = (values: Inputs, spiritRank: number) => oddsResults(workingAt(values, spiritRank), 'services');

const verdict = ({ success, services }: Worked) =>
  success ? `The spirit comes, owing ${count(services, 'service')}.` : 'No spirit comes.';

function EveryRank({ values }: { values: Inputs }) {
  return (
    <div class="scroll" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>
              Spirit <small>(Qualities)</small>
            </th>
            {oddsAt(values, 0).map(({ label }) => (
              <th>{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {RANKS.map(({ name, modifier }) => (
            <tr>
              <th>
                {name} <small>({qualitiesOf(modifier)})</small>
              </th>
              {oddsAt(values, modifier).map(({ text }) => (
                <td>{modifier === values['spirit-rank'] ? <b>{text}</b> : text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export const pdqSummon = () =>
  framed({
    id: 'pdq-summon',
    fields,
    afterRoll: { spend: '' },
    odds(values) {
      const spiritRank = values['spirit-rank'];
      const working = workingAt(values, spiritRank);
      const results = [...oddsAt(values, spiritRank), qualities(spiritRank)];
      return {
        headline: `A spirit of ${rankLabel(spiritRank)} rank comes ${results[0]?.text} of the time.`,
        results,
        detail: (
          <>
            <EveryRank values={values} />
            <GainChart name="Services" gain={workingOdds(working, 'services')} drain={workingOdds(working, 'drain')} />
          </>
        ),
      };
    },
    play(values, d6, change) {
      const spiritRank = values['spirit-rank'];
      const working = workingAt(values, spiritRank);
      return playWorking({ working, gain: 'services', verdict, more: [qualities(spiritRank)] }, values, d6, change);
    },
  });
