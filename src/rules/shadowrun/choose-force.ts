import { atLeast } from '../dice/distribution.ts';
import { type Contest, type ContestOdds, contestOdds } from './contest.ts';

export interface ForceOdds extends ContestOdds {
  force: number;
}

export function oddsAtEveryForce(highest: number, contestAt: (force: number) => Contest): ForceOdds[] {
  return Array.from({ length: highest }, (_, index) => ({ force: index + 1, ...contestOdds(contestAt(index + 1)) }));
}

/** The highest Force that yields `services` or more with at least the given chance, if any does. */
export function highestForce(odds: readonly ForceOdds[], services: number, chance: number): ForceOdds | undefined {
  return odds.findLast((row) => atLeast(row.services, services) >= chance);
}
