import { reference } from '~/calculators/reference.ts';
import { chanceResult, eventResult, exactResult, listResults } from '~/calculators/results.ts';
import { choice } from '~/islands/controls/choice.tsx';
import type { Field, Values } from '~/islands/fields.ts';
import { diceCount, percent } from '~/islands/words.ts';
import { freeWill, hoursBetweenTaxes } from '~/rules/burning-wheel/mind.ts';
import { passChance } from '~/rules/burning-wheel/pool.ts';
import { sustainingTax } from '~/rules/burning-wheel/tax.ts';
import { calculator } from '../define.ts';
import { DICE_KEY, entered, exponent, limit, obField, shadeField, takeTest, testInWords } from './shared/rolls.ts';
import { checkStat, playTax, taxFields, taxReport } from './shared/tax.ts';

const stats = taxFields();

const testField = choice({
  label: 'Test',
  choices: { tax: 'Forte Tax, as the hours pass', hold: 'Will, after a “may not”' },
});

/** My dice asks only for the test that is chosen, and asks again when that changes. */
const onlyFor = (test: 'tax' | 'hold', field: Field<number>): Field<number> => ({
  ...field,
  belongsTo: 'test',
  when: (entries) => testField.parse(entries.test ?? '') === test,
});

const fields = {
  test: testField,
  ob: obField,
  sustained: exponent('Spells sustained', 1),
  will: stats.will,
  'will-shade': stats['will-shade'],
  forte: stats.forte,
  'forte-shade': shadeField('Forte shade'),
  'forte-lost': stats['forte-lost'],
  'tax-hits': onlyFor('tax', stats['tax-hits']),
  hits: onlyFor('hold', entered('Will successes')),
  hung: reference('The sustained spell'),
};

function testsFrom(values: Values<typeof fields>) {
  const will = { dice: freeWill(values.will, values.sustained), shade: values['will-shade'] };
  const hours = hoursBetweenTaxes(values.forte);
  return {
    hold: { pool: will, ob: values.ob },
    tax: sustainingTax(values.ob, { dice: values.forte - values['forte-lost'], shade: values['forte-shade'] }),
    upkeep: [
      listResults(exactResult('hours', 'Hours per Tax', hours), exactResult('will-free', 'Will dice free', will.dice)),
    ],
  };
}

export default calculator({
  fields,
  traits: {
    sustained: 'sustained',
    will: 'will-after-tax',
    'will-shade': 'will-shade',
    forte: 'forte',
    'forte-shade': 'forte-shade',
    'forte-lost': 'forte-lost',
  },
  pools(values) {
    const { hold, tax } = testsFrom(values);
    return values.test === 'tax' ? testInWords(tax, 'Forte') : testInWords(hold, 'Will');
  },
  subject: ({ ob }) => `Ob ${ob}`,
  check(values) {
    limit(fields, values, 'sustained', values.will - 1, 'each takes a Will die, and one must stay free');
    checkStat(values, 'forte');
  },
  odds(values) {
    const { hold, tax, upkeep } = testsFrom(values);
    if (values.test === 'tax') {
      const { headline, results } = taxReport(tax);
      return { headline, results: results.slice(0, 3), details: upkeep };
    }
    const chance = passChance(hold.pool, hold.ob);
    return {
      headline: `With ${diceCount(hold.pool.dice)} of Will you keep the spell ${percent(chance)} of the time.`,
      results: [chanceResult('success', 'Kept', chance)],
      details: upkeep,
    };
  },
  play(values, d6) {
    const { hold, tax, upkeep } = testsFrom(values);
    if (values.test === 'tax') {
      const taxed = playTax(tax, values, 1, d6);
      return { ...taxed, results: taxed.results.filter(({ name }) => name !== 'wound'), details: upkeep };
    }
    const { successes, step } = takeTest('Will test', hold, fields, values, 'hits', d6);
    const kept = successes >= hold.ob;
    return {
      headline: kept ? 'You keep the spell going.' : 'The spell ends.',
      results: [eventResult('success', 'Kept', kept)],
      details: upkeep,
      steps: [step],
      diceKey: DICE_KEY,
      effects: kept ? [] : [{ kind: 'end-spell', spell: values.hung }],
    };
  },
});
