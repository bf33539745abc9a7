import { add, atLeast, type Distribution, through } from '../dice/distribution.ts';
import { countHits, type D6, type Die, explode, rollDice } from '../dice/roll.ts';
import { lowestBlack, lowestGrey, lowestWhite } from './numbers.ts';

export const LOWEST_SUCCESS = { black: lowestBlack, grey: lowestGrey, white: lowestWhite };

export type Shade = keyof typeof LOWEST_SUCCESS;

export interface Pool {
  dice: number;
  shade: Shade;
  /** Present if 6s earn more dice, with the artha to spend after the roll (ruling bw/artha). */
  openEnded?: { deed?: boolean; fate?: boolean };
}

const either = (first: Distribution, second: Distribution) => first.map((weight, at) => weight + (second[at] ?? 0));

/**
 * The odds of each number of successes, where the last outcome stands for `enough` or more. Pooling that
 * tail lets every run of 6s be counted, however long: those of n or more weigh 6⁻ⁿ × 6/5 together.
 */
export function successOdds({ dice, shade, openEnded }: Pool, enough: number): Distribution {
  const sum = (first: Distribution, second: Distribution) =>
    through(add(first, second), (successes) => Math.min(successes, enough));
  const times = (die: Distribution, count: number): Distribution => {
    if (count === 0) return [1];
    return count % 2 ? sum(die, times(die, count - 1)) : times(sum(die, die), count / 2);
  };
  const miss = (LOWEST_SUCCESS[shade] - 1) / 6;
  const plainDie = [miss, 1 - miss];
  if (!openEnded) return times(plainDie, dice);

  // Each die is a run of 6s and then one other face, which scores or fails. A Deed starts a failed die afresh.
  const sixes = Array.from({ length: enough + 1 }, (_, run) => 6 ** -run * (run === enough ? 6 / 5 : 1));
  const [scores, fails] = [sum(sixes, [0, 5 / 6 - miss]), sum(sixes, [miss])];
  const endsWell = openEnded.deed ? either(scores, sum(fails, scores)) : scores;
  const total = times(either(endsWell, openEnded.deed ? sum(fails, fails) : fails), dice);
  if (!openEnded.fate) return total;

  const noFailure = times(endsWell, dice);
  const someFailure = total.map((weight, at) => weight - (noFailure[at] ?? 0));
  return either(sum(someFailure, plainDie), noFailure);
}

export function passChance(pool: Pool, ob: number): number {
  return atLeast(successOdds(pool, ob), ob);
}

export function rollPool({ dice, shade, openEnded }: Pool, d6: D6): Die[] {
  const lowest = LOWEST_SUCCESS[shade];
  const roll = (count: number, from?: Die['from']) => {
    const rolled = rollDice(d6, count, lowest, from);
    return openEnded ? [...rolled, ...explode(d6, rolled, lowest)] : rolled;
  };
  const failures = (rolled: Die[]) => rolled.length - countHits(rolled);
  const first = roll(dice);
  const again = openEnded?.deed ? roll(failures(first), 'reroll') : [];
  const fated = openEnded?.fate && failures(openEnded.deed ? again : first) > 0;
  return [...first, ...again, ...rollDice(d6, fated ? 1 : 0, lowest, 'reroll')];
}
