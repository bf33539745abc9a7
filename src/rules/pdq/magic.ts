import { type Distribution, gather } from '../dice/distribution.ts';
import { TWO_DICE } from '../dice/two-dice.ts';
import { baseServices } from './numbers.ts';
import { targetOf } from './ranks.ts';

export interface Check {
  modifier: number;
  target: number;
}

/** A spell or a summoning: the player's roll, and the GM's roll for Drain. */
export interface Working {
  player: Check;
  gm: Check;
}

export function spellcasting(rank: number, tn: number, typeRank: number): Working {
  return { player: { modifier: rank, target: tn }, gm: { modifier: rank, target: targetOf(typeRank) } };
}

/** Ruling pdq/gm-target. */
export function summoning(rank: number, spiritRank: number, typeRank: number): Working {
  return {
    player: { modifier: rank, target: targetOf(spiritRank) },
    gm: { modifier: spiritRank, target: targetOf(typeRank) },
  };
}

export const qualitiesOf = (spiritRank: number) => targetOf(spiritRank);

export const passes = ({ modifier, target }: Check, dice: number) => dice + modifier >= target;

/** Ruling pdq/successes. */
export const successesOf = ({ modifier, target }: Check, dice: number) => Math.max(0, dice + modifier - target);

/**
 * What two totals of 2d6 come to, with `spend` successes put against Drain. It may be no more than
 * `spendable`, which is also the default (ruling pdq/spending).
 */
export function resolveWorking({ player, gm }: Working, myDice: number, gmDice: number, spend?: number) {
  const success = passes(player, myDice);
  const [successes, threat] = [successesOf(player, myDice), successesOf(gm, gmDice)];
  const spendable = Math.min(successes, threat);
  const spent = spend ?? spendable;
  const effect = successes - spent;
  return { success, spendable, spent, effect, services: success ? baseServices + effect : 0, drain: threat - spent };
}

export type Worked = ReturnType<typeof resolveWorking>;

/** One opposed roll, in which the gap is the result (ruling pdq/banishing). A free spirit owes nothing. */
export function resolveBanishing(myTotal: number, spiritTotal: number, owed?: number) {
  const gap = Math.max(0, myTotal - spiritTotal);
  return {
    success: gap >= (owed ?? 1),
    services: Math.min(gap, owed ?? 0),
    damage: owed === undefined ? gap : 0,
    drain: Math.max(0, spiritTotal - myTotal),
  };
}

/** The odds of one part of an outcome, over every pair of 2d6 totals. */
export function oddsOf(outcome: (myDice: number, otherDice: number) => number | boolean): Distribution {
  const odds: number[] = [];
  TWO_DICE.forEach((myWeight, mine) => {
    TWO_DICE.forEach((otherWeight, other) => {
      if (myWeight * otherWeight > 0) gather(odds, Number(outcome(mine, other)), myWeight * otherWeight);
    });
  });
  return odds;
}

export function workingOdds(working: Working, part: keyof Worked): Distribution {
  return oddsOf((mine, gm) => resolveWorking(working, mine, gm)[part]);
}
