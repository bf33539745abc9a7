import type { Distribution } from './distribution.ts';

/** A run of this many 6s has a chance of about 1e-50, too small to change any sum of doubles that it joins. */
const LONGEST_RUN = 64;

/** The hits of one d6 whose 6s score and roll again. With p a face's chance to score, P(k) = 6^(1−k) × (p − 1/6 + (1 − p)/6). */
export function explodingDie(hitChance: number): Distribution {
  const one = hitChance - 1 / 6 + (1 - hitChance) / 6;
  return Array.from({ length: LONGEST_RUN + 1 }, (_, hits) => (hits === 0 ? 1 - hitChance : one / 6 ** (hits - 1)));
}
