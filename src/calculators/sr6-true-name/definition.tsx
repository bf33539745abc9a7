import { Outputs } from '~/islands/Output.tsx';
import { percent } from '~/islands/words.ts';
import { type Method, nameOddsByForce } from '~/rules/shadowrun/sr6/true-name.ts';
import { Chart } from '../frame/Chart.tsx';
import { framed } from '../frame/Frame.tsx';
import { chanceResult, exactResult } from '../frame/results.ts';
import { OUT_OF_REACH, timeResult } from '../shadowrun/extended.ts';
import { fields, METHODS, seekerFrom } from './fields.ts';
import { playSearch } from './play.ts';

const FORCES_CHARTED = 10;

const daysResult = (days?: number) => timeResult('days', 'Avg. days', days);

function Methods({ odds }: { odds: (method: Method) => ReturnType<ReturnType<typeof nameOddsByForce>> }) {
  return (
    <div class="scroll" tabIndex={0}>
      <table>
        <tbody>
          <tr>
            {['Method', 'Hits', 'Chance', 'Days'].map((heading) => (
              <th>{heading}</th>
            ))}
          </tr>
          {(Object.keys(METHODS) as Method[]).map((method) => {
            const { search, success, days } = odds(method);
            return (
              <tr>
                <td>{METHODS[method]}</td>
                <td>
                  {search.first && `${search.first.threshold}, then `}
                  {search.formula.threshold}
                </td>
                <td>{percent(success)}</td>
                <td>{success < OUT_OF_REACH ? 'Out of reach' : daysResult(days).text}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

export const sr6TrueName = () =>
  framed({
    id: 'sr6-true-name',
    fields,
    odds(values, change) {
      const { force, method } = values;
      const columns = Array.from({ length: Math.max(force, FORCES_CHARTED) }, (_, index) => index + 1);
      const oddsAt = nameOddsByForce(seekerFrom(values), method, columns.length);
      const odds = oddsAt(force);
      const stages = [
        ...(odds.search.first
          ? [chanceResult('sensed', `Intuition test (${odds.search.first.threshold})`, odds.first)]
          : []),
        chanceResult('written', 'Logic test', odds.formula),
      ];
      return {
        headline: `${odds.success < OUT_OF_REACH ? 'Out of reach. ' : ''}You get the formula this way ${percent(odds.success)} of the time.`,
        results: [
          chanceResult('success', 'Success', odds.success),
          exactResult('threshold', 'Threshold', odds.search.formula.threshold),
          daysResult(odds.days),
        ],
        detail: (
          <>
            <Outputs results={stages} />
            <Methods
              odds={(other) => (other === method ? odds : nameOddsByForce(seekerFrom(values), other, force)(force))}
            />
            <Chart
              title="This method at each Force"
              axis="Force"
              columns={columns}
              current={force - 1}
              onPick={(index) => change({ force: String(index + 1) })}
              panels={[
                {
                  series: [{ name: 'Success', values: columns.map((each) => oddsAt(each).success), look: 'pale' }],
                  format: percent,
                },
              ]}
            />
          </>
        ),
      };
    },
    play: playSearch,
  });
