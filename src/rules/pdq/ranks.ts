import { averageTarget } from './numbers.ts';

/** A rank is known by its modifier. */
export const RANKS = [
  { name: 'Poor', modifier: -2 },
  { name: 'Average', modifier: 0 },
  { name: 'Good', modifier: 2 },
  { name: 'Expert', modifier: 4 },
  { name: 'Master', modifier: 6 },
] as const;

export const targetOf = (rank: number) => averageTarget + rank;

/** A rank as PDQ writes it, such as Good [+2]. */
export function rankLabel(rank: number): string {
  const name = RANKS.find(({ modifier }) => modifier === rank)?.name;
  return `${name} [${rank < 0 ? '−' : rank > 0 ? '+' : ''}${Math.abs(rank)}]`;
}
