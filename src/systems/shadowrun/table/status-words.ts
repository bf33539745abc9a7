import type { RosterSpirit } from './spirit.ts';
import { loadedContent } from './spirit-types.ts';

export type Status = RosterSpirit['statuses'][number];

export const LEVELS = ['I', 'II', 'III'];

export const statusKind = ({ edition }: RosterSpirit, status: Pick<Status, 'id'>) =>
  loadedContent(edition)?.statuses.find(({ id }) => id === status.id);

/** As in Burning 2, or Fatigued II. */
export function statusWords(spirit: RosterSpirit, { id, rating }: Status): string {
  const { name = id, rated } = statusKind(spirit, { id }) ?? {};
  return rating === null ? name : `${name} ${(rated === 'level' && LEVELS[rating - 1]) || rating}`;
}
