import { Outputs } from '~/islands/Output.tsx';
import { checkStats, failureTaxFrom, playTax, taxFields, taxReport } from '../burning-wheel/tax.ts';
import { DICE_KEY, obField, upTo } from '../burning-wheel/tests.ts';
import { framed } from '../frame/Frame.tsx';
import { Steps } from '../frame/Steps.tsx';

export const bwTax = () =>
  framed({
    id: 'bw-tax',
    fields: { ob: obField, lynchpins: upTo('Lynchpins', 19), ...taxFields(undefined, 'Taxing Forte instead') },
    check: checkStats,
    odds(values) {
      const { headline, results } = taxReport(failureTaxFrom(values));
      return { headline, results: results.slice(0, 3), detail: <Outputs results={results.slice(3)} /> };
    },
    play(values, d6) {
      const { steps, ...report } = playTax(failureTaxFrom(values), values, values['tax-forte'], d6);
      return { ...report, detail: <Steps steps={steps} diceKey={DICE_KEY} /> };
    },
  });
