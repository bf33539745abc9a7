import { add, type Distribution } from './distribution.ts';
import type { D6, Die } from './roll.ts';

const ONE_DIE = [0, ...Array<number>(6).fill(1 / 6)];

/** The total of 2d6. */
export const TWO_DICE: Distribution = add(ONE_DIE, ONE_DIE);

/** Both dice count towards a total, so both are marked as hits. */
export function rollTwoDice(d6: D6): { total: number; dice: Die[] } {
  const [first, second] = [d6(), d6()];
  return { total: first + second, dice: [first, second].map((face) => ({ face, hit: true })) };
}
