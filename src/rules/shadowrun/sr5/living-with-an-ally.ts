import { conjurerOn, holdingOn, type Occasion } from '../break-free.ts';
import type { Conjurer, Contest } from '../contest.ts';
import { boxesLeft, drainPool, type Magician } from '../drain.ts';
import { takeDamage } from '../monitors.ts';
import type { SharedDrain } from '../shared-drain.ts';
import { allyDrainDicePerForce, breakFreeDicePerForce, breakFreeDrainPerHit } from './numbers.ts';

/** Only an attempt during a Ritual of Change brings Drain (ruling sr5/break-free-drain). */
export function keepingAnAlly(conjurer: Conjurer, force: number, occasion: Occasion, mentalLimit: number): Contest {
  const inRitual = occasion === 'ritual';
  return {
    ...holdingOn(conjurerOn(occasion, conjurer), mentalLimit),
    force,
    lethal: false,
    spiritPool: { dice: force * breakFreeDicePerForce, limit: force },
    drainValue: (spiritHits) => (inRitual ? spiritHits * breakFreeDrainPerHit : 0),
    knockoutCancels: inRitual,
  };
}

/** A spell's Drain. The player says whether it is Physical for the one who resists it (ruling sr5/ally-resists). */
export interface SpellDrain {
  magician: Magician;
  drainValue: number;
  physical: boolean;
}

export function allyResists({ magician, drainValue, physical }: SpellDrain, force: number): SharedDrain {
  return {
    magician,
    lethal: false,
    pool: { dice: force * allyDrainDicePerForce },
    split(resisted) {
      const left = boxesLeft(drainValue, resisted);
      return { left, harm: takeDamage(magician, 0, false), allyBoxes: left, allyPhysical: physical };
    },
  };
}

/** Buys as many hits as are needed, up to `most` (ruling sr5/buying-hits). */
export function buyingHits({ magician, drainValue, physical }: SpellDrain, most: number): SharedDrain {
  return {
    magician,
    lethal: false,
    pool: drainPool(magician),
    split(resisted) {
      const left = boxesLeft(drainValue, resisted);
      const bought = Math.min(left, most);
      const harm = { ...takeDamage(magician, left - bought, physical), death: false };
      return { left, harm, allyBoxes: bought, allyPhysical: true };
    },
  };
}
