import type { Step } from '~/calculators/report.ts';
import { eventResult } from '~/calculators/results.ts';
import { text } from '~/islands/controls/text.tsx';
import { Refusal, tidy } from '~/islands/fields.ts';
import type { Result } from '~/islands/Output.tsx';
import { count, diceCount } from '~/islands/words.ts';
import type { D6 } from '~/rules/dice/roll.ts';
import type { ExtendedTest } from '~/rules/shadowrun/extended.ts';
import { attemptExtended, type ExtendedAttempt, rollOnce } from '~/rules/shadowrun/extended-attempt.ts';

/** A pool that never shrinks could roll for ever. */
const MOST_ROLLS = 100;

export const hitListField = (label: string) =>
  text({
    label,
    modes: ['dice'],
    fell: true,
    hint: '4, 2, 5',
    allowed: 'whole numbers with commas between them',
    parse(typed) {
      const items = tidy(typed)
        .split(/[\s,]+/)
        .filter(Boolean);
      return items.every((item) => /^\+?\d{1,3}$/.test(item)) ? items.map(Number) : undefined;
    },
  });

interface EnteredHits {
  name: string;
  label: string;
  hits: number[];
}

/** Rolls a test, or without a die reads it from the hits entered. */
export function playExtended(test: ExtendedTest, { name, label, hits }: EnteredHits, d6?: D6): ExtendedAttempt {
  const played = attemptExtended(test, (pool, index) => {
    if (d6) return index < MOST_ROLLS ? rollOnce(pool, d6) : undefined;
    const entered = hits[index];
    if (entered === undefined) return undefined;
    if (entered > pool)
      throw new Refusal(`${label}: roll ${index + 1} has ${diceCount(pool)}, so it can’t score ${entered}.`, name);
    return { hits: entered };
  });
  if (!d6 && hits.length > played.rolls.length)
    throw new Refusal(`${label} must stop at ${count(played.rolls.length, 'roll')}, where the test ends.`, name);
  return played;
}

export function extendedSteps(title: string, { threshold, limit }: ExtendedTest, { rolls }: ExtendedAttempt): Step[] {
  return rolls.map(({ pool, hits, glitch, dice, total }, index) => {
    const limited = limit && hits > limit ? `, limited to ${limit}` : '';
    const mishap = glitch ? ` A ${hits ? '' : 'critical '}glitch.` : '';
    const text = `${diceCount(pool)}: ${count(hits, 'hit')}${limited}, making ${total} of ${threshold}.${mishap}`;
    return { title: `${title} ${index + 1}`, text, dice };
  });
}

/** A test with dice still to roll has neither succeeded nor failed. */
export function successResult(finished: boolean, success: boolean): Result {
  return finished
    ? eventResult('success', 'Success', success)
    : { name: 'success', label: 'Success', text: 'Not finished' };
}

export function extendedVerdict({ threshold }: ExtendedTest, { state, total, rolls }: ExtendedAttempt): string {
  const lead = { passed: 'Done', failed: 'Failed', open: 'Not finished' }[state];
  return `${lead}, with ${total} of ${count(threshold, 'hit')} after ${count(rolls.length, 'roll')}.`;
}
