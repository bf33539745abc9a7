import type { EditionId } from './edition.ts';
import { SPIRIT_RULES } from './spirit-rules.ts';

export const attackLands = (edition: EditionId, hits: number, defenseHits: number) =>
  hits > defenseHits || (SPIRIT_RULES[edition].tieHits && hits > 0 && hits === defenseHits);
