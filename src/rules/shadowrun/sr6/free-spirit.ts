import { type Conjurer, type Contest, conjuringDice } from '../contest.ts';
import { sr6Drain } from '../drain.ts';

/** A test of Willpower + Conjuring, which needs no Magic. */
function battleOfWills(conjurer: Conjurer, spiritDice: number, drainValue: Contest['drainValue']): Contest {
  return {
    ...sr6Drain(conjurer),
    pool: { dice: conjuringDice({ ...conjurer, magic: conjurer.willpower }) },
    spiritPool: { dice: spiritDice },
    services: (netHits) => netHits,
    goal: 1,
    drainValue,
    knockoutCancels: false,
  };
}

/** Ruling sr6/binding-a-free-spirit. */
export function freeBinding(conjurer: Conjurer, force: number): Contest {
  return battleOfWills(conjurer, force, (_, netHits) => Math.max(0, force - netHits));
}

/** Against the spirit's full Edge, and with no Drain (ruling sr6/banishing-for-good). */
export function banishingForGood(conjurer: Conjurer, force: number, edge: number): Contest {
  return battleOfWills(conjurer, force + edge, () => 0);
}
