import { greySlots, hoursPerDay, whiteSlots } from './numbers.ts';
import type { Shade } from './pool.ts';

/** Ruling bw/spell-slots. Injuries change nothing. */
export function spellSlots(perception: number, shade: Shade, matrixSlots = 0): number {
  return perception - 1 + { black: 0, grey: greySlots, white: whiteSlots }[shade] + matrixSlots;
}

/** The Will dice not taken up by spells sustained in the mind (ruling bw/will-while-sustaining). */
export function freeWill(will: number, sustained: number): number {
  return will - sustained;
}

export function hoursBetweenTaxes(untaxedForte: number): number {
  return untaxedForte;
}

/** Hours of work as whole days of Loke and the hours over. */
export function inDays(hours: number): { days: number; hours: number } {
  return { days: Math.floor(hours / hoursPerDay), hours: hours % hoursPerDay };
}
