import { listResults } from '~/calculators/results.ts';
import { calculator } from '../define.ts';
import { obField, testInWords, upTo } from './shared/rolls.ts';
import { checkStats, failureTaxFrom, playTax, TAX_TRAITS, taxFields, taxReport } from './shared/tax.ts';

export default calculator({
  fields: { ob: obField, lynchpins: upTo('Lynchpins', 19), ...taxFields(undefined, 'Taxing Forte instead') },
  traits: TAX_TRAITS,
  check: checkStats,
  pools: (values) => testInWords(failureTaxFrom(values), 'Will'),
  subject: ({ ob }) => `Ob ${ob}`,
  odds(values) {
    const { headline, results } = taxReport(failureTaxFrom(values));
    return { headline, results: results.slice(0, 3), details: [listResults(...results.slice(3))] };
  },
  play: (values, d6) => playTax(failureTaxFrom(values), values, values['tax-forte'], d6),
});
