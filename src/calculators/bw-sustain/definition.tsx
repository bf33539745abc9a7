import { choice } from '~/islands/controls/choice.tsx';
import type { Values } from '~/islands/fields.ts';
import { Outputs } from '~/islands/Output.tsx';
import { diceCount, percent } from '~/islands/words.ts';
import { freeWill, hoursBetweenTaxes } from '~/rules/burning-wheel/mind.ts';
import { passChance } from '~/rules/burning-wheel/pool.ts';
import { sustainingTax } from '~/rules/burning-wheel/tax.ts';
import { checkStat, playTax, taxFields, taxReport } from '../burning-wheel/tax.ts';
import { DICE_KEY, entered, exponent, limit, obField, shadeField, takeTest } from '../burning-wheel/tests.ts';
import { framed } from '../frame/Frame.tsx';
import { chanceResult, eventResult, exactResult } from '../frame/results.ts';
import { Steps } from '../frame/Steps.tsx';

const stats = taxFields();

const fields = {
  test: choice({ label: 'Test', choices: { tax: 'Forte Tax, as the hours pass', hold: 'Will, after a “may not”' } }),
  ob: obField,
  sustained: exponent('Spells sustained', 1),
  will: stats.will,
  'will-shade': stats['will-shade'],
  forte: stats.forte,
  'forte-shade': shadeField('Forte shade'),
  'forte-lost': stats['forte-lost'],
  'tax-hits': entered('Tax successes'),
  hits: entered('Will successes'),
};

function testsFrom(values: Values<typeof fields>) {
  const will = { dice: freeWill(values.will, values.sustained), shade: values['will-shade'] };
  const hours = hoursBetweenTaxes(values.forte);
  return {
    hold: { pool: will, ob: values.ob },
    tax: sustainingTax(values.ob, { dice: values.forte - values['forte-lost'], shade: values['forte-shade'] }),
    upkeep: (
      <Outputs
        results={[exactResult('hours', 'Hours per Tax', hours), exactResult('will-free', 'Will dice free', will.dice)]}
      />
    ),
  };
}

export const bwSustain = () =>
  framed({
    id: 'bw-sustain',
    fields,
    check(values) {
      limit(fields, values, 'sustained', values.will - 1, 'each takes a Will die, and one must stay free');
      checkStat(values, 'forte');
    },
    odds(values) {
      const { hold, tax, upkeep } = testsFrom(values);
      if (values.test === 'tax') {
        const { headline, results } = taxReport(tax);
        return { headline, results: results.slice(0, 3), detail: upkeep };
      }
      const chance = passChance(hold.pool, hold.ob);
      return {
        headline: `With ${diceCount(hold.pool.dice)} of Will you keep the spell ${percent(chance)} of the time.`,
        results: [chanceResult('success', 'Kept', chance)],
        detail: upkeep,
      };
    },
    play(values, d6) {
      const { hold, tax, upkeep } = testsFrom(values);
      const playHold = () => {
        const { successes, step } = takeTest('Will test', hold, fields, values, 'hits', d6);
        const kept = successes >= hold.ob;
        const headline = kept ? 'You keep the spell going.' : 'The spell ends.';
        return { headline, results: [eventResult('success', 'Kept', kept)], steps: [step] };
      };
      const { headline, results, steps } = values.test === 'tax' ? playTax(tax, values, 1, d6) : playHold();
      return {
        headline,
        results: results.filter(({ name }) => name !== 'wound'),
        detail: (
          <>
            {upkeep}
            <Steps steps={steps} diceKey={DICE_KEY} />
          </>
        ),
      };
    },
  });
