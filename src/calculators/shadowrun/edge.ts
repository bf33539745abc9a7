import { choice } from '~/islands/controls/choice.tsx';
import { whole } from '~/islands/controls/whole.tsx';
import { Refusal } from '~/islands/fields.ts';
import { count } from '~/islands/words.ts';
import type { Boost } from '~/rules/shadowrun/pool.ts';
import { type Edge, reagentsForEdge } from '~/rules/shadowrun/sr6/conjuring.ts';
import { explodeBoostCost, hitBoostCost, rerollBoostCost } from '~/rules/shadowrun/sr6/numbers.ts';
import { exactResult } from '../frame/results.ts';

export const edgeFields = {
  boost: choice<Boost>({
    label: 'Edge boost',
    fold: 'Edge',
    choices: {
      none: 'None',
      hit: `One automatic hit (${hitBoostCost} Edge)`,
      reroll: `Reroll all misses (${rerollBoostCost} Edge)`,
      explode: `Add Edge, 6s explode (${explodeBoostCost} Edge)`,
    },
  }),
  edge: whole({ label: 'Edge attribute', min: 0, max: 20, fold: 'Edge' }),
};

export function checkEdge({ boost, edge }: Edge): void {
  if (boost === 'explode' && edge === 0)
    throw new Refusal('Edge attribute must be from 1 to 20 to add it to the pool.', 'edge');
}

export const reagentsResult = (force: number) =>
  exactResult('reagents', '1 Edge costs', reagentsForEdge(force), count(reagentsForEdge(force), 'reagent'));
