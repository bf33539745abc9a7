import { lowestHit } from '~/rules/shadowrun/numbers.ts';

export const HIT_KEY = `A ${lowestHit} or 6 is a hit.`;
