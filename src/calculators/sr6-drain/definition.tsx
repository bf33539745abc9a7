import { whole } from '~/islands/controls/whole.tsx';
import { diceCount, percent } from '~/islands/words.ts';
import { chanceThat } from '~/rules/dice/distribution.ts';
import { boxesLeft, drainOdds, sr6Drain as drainOf, drainPool, takeDrain } from '~/rules/shadowrun/drain.ts';
import { framed } from '../frame/Frame.tsx';
import { Steps } from '../frame/Steps.tsx';
import { checkMonitors, magicianFields, magicianFrom } from '../shadowrun/conjurer.ts';
import { DrainChart } from '../shadowrun/DrainChart.tsx';
import { harmOddsResults, harmResults, harmSentence, harmSteps } from '../shadowrun/harm.ts';
import { DICE_KEY, enteredFields, rollStep, takeRoll } from '../shadowrun/rolls.ts';

export const sr6Drain = () =>
  framed({
    id: 'sr6-drain',
    fields: {
      value: whole({ label: 'Drain Value', min: 0, max: 60, example: 6 }),
      ...magicianFields,
      'drain-hits': enteredFields['drain-hits'],
    },
    check: checkMonitors,
    odds(values) {
      const drain = drainOf(magicianFrom(values));
      const odds = drainOdds(drain, values.value);
      const unharmed = percent(chanceThat(odds.boxes, (boxes) => boxes === 0));
      return {
        headline: `With ${diceCount(drainPool(drain.magician).dice)} you resist all of it ${unharmed} of the time.`,
        results: harmOddsResults(drain, odds),
        detail: <DrainChart drain={drain} boxes={odds.boxes} />,
      };
    },
    play(values, d6) {
      const drain = drainOf(magicianFrom(values));
      const pool = drainPool(drain.magician);
      const roll = takeRoll(pool, 'drain-hits', values, d6);
      const harm = takeDrain(drain, boxesLeft(values.value, roll.hits));
      const steps = [rollStep('Resist Drain', pool, roll), ...harmSteps(drain, values.value, roll.hits, harm)];
      return {
        headline: harmSentence(harm),
        results: harmResults(drain, harm),
        detail: <Steps steps={steps} diceKey={DICE_KEY} />,
      };
    },
  });
