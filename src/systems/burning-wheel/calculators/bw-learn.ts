import { chanceResult, eventResult, exactResult } from '~/calculators/results.ts';
import { toggle } from '~/islands/controls/toggle.tsx';
import type { Values } from '~/islands/fields.ts';
import { percent } from '~/islands/words.ts';
import { conjurationPool } from '~/rules/burning-wheel/conjuration.ts';
import { learningOb } from '~/rules/burning-wheel/gifts.ts';
import { passChance } from '~/rules/burning-wheel/pool.ts';
import { calculator } from '../define.ts';
import { CONJURER_TRAITS, conjurerFields, conjurerFrom } from './shared/conjurer.ts';
import { DICE_KEY, obField, takeTest } from './shared/rolls.ts';

const fields = {
  ob: obField,
  ...conjurerFields,
  caret: toggle({ label: 'Its Ob has a caret (^)' }),
  'uses-stat': toggle({ label: 'Its Ob is the target’s stat' }),
};

function testFrom(values: Values<typeof fields>) {
  const pool = conjurationPool(conjurerFrom(values), values.bonus);
  const ob = learningOb({ ob: values.ob, caret: !!values.caret, usesStat: !!values['uses-stat'] }, values.conduit);
  return { pool, ob, results: [exactResult('test-ob', 'Test Ob', ob), exactResult('dice', 'Dice', pool.dice)] };
}

export default calculator({
  fields,
  traits: CONJURER_TRAITS,
  odds(values) {
    const { pool, ob, results } = testFrom(values);
    const chance = passChance(pool, ob);
    return {
      headline: `You learn it ${percent(chance)} of the time. Fail, and you never can.`,
      results: [chanceResult('success', 'Learned', chance), ...results],
    };
  },
  play(values, d6) {
    const test = testFrom(values);
    const { successes, step } = takeTest('Conjuration', test, fields, values, 'hits', d6);
    const learned = successes >= test.ob;
    return {
      headline: learned ? 'You learn the spell.' : 'You fail, and can never learn this spell.',
      results: [eventResult('success', 'Learned', learned), ...test.results],
      steps: [step],
      diceKey: DICE_KEY,
    };
  },
});
