import { chanceThat, type Distribution } from '../dice/distribution.ts';
import { glitches, hitOdds, onesAmongMisses } from './pool.ts';

function chanceOfGlitch(dice: number, hits: number, glitch: boolean): number {
  return chanceThat(onesAmongMisses(dice - hits), (ones) => glitches({ dice }, ones) === glitch);
}

/** The chance of each number of hits without a glitch. It sums to less than 1. */
export function cleanHitOdds(dice: number): Distribution {
  return hitOdds({ dice }).map((weight, hits) => weight * chanceOfGlitch(dice, hits, false));
}

export function criticalGlitchChance(dice: number): number {
  return (hitOdds({ dice })[0] ?? 0) * chanceOfGlitch(dice, 0, true);
}
