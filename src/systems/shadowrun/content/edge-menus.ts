import type { EditionId } from '~/rules/shadowrun/edition.ts';
import { SR6 } from '~/rules/shadowrun/sr6/edition.ts';
import {
  dieRerollCost,
  explodeBoostCost,
  hitBoostCost,
  mostEdgeHeld,
  raiseDieCost,
  rerollBoostCost,
} from '~/rules/shadowrun/sr6/numbers.ts';
import type { EdgeMenu } from '../calculators/contest/edge.ts';

const hit = `One automatic hit (${hitBoostCost} Edge)`;
const reroll = `Reroll all misses (${rerollBoostCost} Edge)`;
const affordable = (cost: number) => Math.floor(mostEdgeHeld / cost);

export const EDGE_MENUS: Record<EditionId, EdgeMenu> = {
  sr6: {
    early: { none: 'None', hit, reroll, explode: `Add Edge, 6s explode (${explodeBoostCost} Edge)` },
    late: {
      'reroll-die': `Reroll one of my misses (${dieRerollCost} Edge)`,
      'reroll-hit': `Reroll one of its hits (${dieRerollCost} Edge)`,
      'raise-four': `Raise a 4 to a 5 (${raiseDieCost} Edge)`,
      'raise-one': `Raise a 1 to a 2 (${raiseDieCost} Edge)`,
      hit,
      reroll,
    },
    repeats: {
      'reroll-die': affordable(dieRerollCost),
      'reroll-hit': affordable(dieRerollCost),
      'raise-four': affordable(raiseDieCost),
      'raise-one': affordable(raiseDieCost),
      hit: affordable(hitBoostCost),
    },
    oncePerAction: true,
    glitchBarsReroll: !SR6.rerollsGlitch,
  },
  sr5: {
    early: { none: 'None', reroll: 'Second Chance: reroll misses', explode: 'Push the Limit: add Edge dice' },
    late: {
      reroll: 'Second Chance: reroll misses',
      push: 'Push the Limit: add Edge dice',
      soften: 'Close Call: ease a glitch',
    },
  },
  sr4: {
    early: { none: 'None', reroll: 'Reroll all misses', explode: 'Add Edge dice, 6s explode' },
    late: { reroll: 'Reroll all misses', push: 'Add exploding Edge dice', calm: 'Cancel the glitch' },
  },
};
