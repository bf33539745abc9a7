import { chanceResult, meanResult } from '~/calculators/results.ts';
import type { Result } from '~/islands/Output.tsx';
import { type Drain, drainPool, type HarmOdds } from '~/rules/shadowrun/drain.ts';

export const RISKS = [
  ['physical', 'Physical'],
  ['knockout', 'Knock-out'],
  ['death', 'Death'],
] as const;

/** Drain, then its risks. */
export function harmOddsResults(odds: HarmOdds): Result[] {
  return [
    meanResult('drain', 'Avg. Drain', odds.drain),
    ...RISKS.map(([name, label]) => chanceResult(name, label, odds[name])),
  ];
}

/** The Drain pool and its sum, which shows at once when a whole pool was typed in place of an attribute. */
export function resistance(drain: Pick<Drain, 'edition' | 'magician'>): string {
  const { willpower, drainAttribute } = drain.magician;
  const { dice } = drainPool(drain);
  return `resist Drain with ${dice} (Willpower ${willpower} + ${drainAttribute}${dice < willpower + drainAttribute ? ', less wounds' : ''})`;
}
