import { listed, percent } from '~/islands/words.ts';
import { chanceOfRows, covers, outranks, totalsOf, type UnwantedRow } from '~/rules/burning-wheel/unwanted.ts';
import { obField } from '../burning-wheel/tests.ts';
import { Chart } from '../frame/Chart.tsx';
import { framed } from '../frame/Frame.tsx';
import { chanceResult, eventResult, exactResult } from '../frame/results.ts';
import { Steps } from '../frame/Steps.tsx';
import { takeTwoDice, twoDiceField } from '../frame/two-dice.ts';

export const bwUnwanted = (rows: (UnwantedRow & { title: string; prices: string[] })[]) =>
  framed({
    id: 'bw-unwanted',
    fields: { ob: obField, total: twoDiceField('My 2d6') },
    odds({ ob }) {
      const chance = chanceOfRows(rows.filter((row) => outranks(row, ob)));
      const chances = (above: boolean) => rows.map((row) => (outranks(row, ob) === above ? chanceOfRows([row]) : 0));
      return {
        headline: `What comes outranks your Ob ${ob} spell ${percent(chance)} of the time.`,
        results: [chanceResult('outranks', 'Above the spell’s Ob', chance)],
        detail: (
          <Chart
            title="The chance of each row"
            axis="2d6"
            columns={rows.map(totalsOf)}
            panels={[
              {
                format: percent,
                series: [
                  { name: 'Within the spell’s Ob', values: chances(false), look: 'pale' },
                  { name: 'Above it', values: chances(true), look: 'solid' },
                ],
              },
            ]}
          />
        ),
      };
    },
    play(values, d6) {
      const { total, dice } = takeTwoDice(values.total, d6);
      const row = rows.find((each) => covers(each, total));
      if (!row) throw new RangeError(`The Unwanted Summonings table has no row for ${total}.`);
      const above = outranks(row, values.ob);
      const advice = above ? 'The GM may choose something lesser.' : 'It is no greater than the spell.';
      const steps = [
        { title: 'Roll 2d6', text: `${total}: ${row.title}.`, dice },
        { title: 'Compare', text: `Ob ${row.ob}+ against the failed spell’s Ob ${values.ob}. ${advice}` },
        { title: 'Pay or refuse', text: 'If it names a price and you pay, the spell is cast. It may flee instead.' },
      ];
      return {
        headline: `${row.title}. Its price: ${listed(row.prices, 'disjunction')}.`,
        results: [
          exactResult('spirit-ob', 'Spirit’s Ob', row.ob, `${row.ob}+`),
          eventResult('outranks', 'Above the spell’s Ob', above),
          chanceResult('row-chance', 'This row', chanceOfRows([row])),
        ],
        detail: <Steps steps={steps} diceKey="Add the two dice." />,
      };
    },
  });
