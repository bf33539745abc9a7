// The little of the roller that a page needs before anyone reaches for it.
import type { Initiative } from '~/rules/shadowrun/spirit.ts';
import type { Dice, Purpose } from '~/rules/shadowrun/spirit-roll.ts';

interface Named {
  /** As in Engulf or Soak. */
  label: string;
  /** What wounds have already taken off, for the roller to say so. */
  wounds?: number;
}

export interface RollablePool extends Named, Dice {
  purpose: Purpose;
  /** What its limit is called, where the player may set that lower. */
  chosenLimit?: string;
  /** Hits that need no roll, as Immunity gives a soak. */
  automaticHits?: number;
}

export interface RollableInitiative extends Named {
  initiative: Initiative;
}

/** Something that a spirit rolls, as plain data. */
export type Rollable = RollablePool | RollableInitiative;

export const diceIn = (rollable: Rollable) => ('initiative' in rollable ? rollable.initiative : rollable).dice;

export const d6 = () => 1 + Math.floor(Math.random() * 6);

/** Rolls its dice, and gives their faces as the `roll` entry holds them. */
export function freshFaces(rollable: Rollable): string {
  return Array.from({ length: diceIn(rollable) }, d6).join('');
}
