import { chanceThat, type Distribution, mean, through } from '../dice/distribution.ts';
import { type Condition, type Harm, takeDamage, woundPenalty } from './monitors.ts';
import { hitOdds, type Pool } from './pool.ts';

export interface Magician extends Condition {
  magic: number;
  drainAttribute: number;
  /** The other reading of ruling sr6/wounds-and-drain. */
  woundsLowerDrain: boolean;
}

/** Who takes a Drain, and how their edition treats it. */
export interface Drain {
  magician: Magician;
  /** In SR4 and SR5, the Force that makes it Physical by exceeding Magic. SR6 compares the boxes left instead. */
  force?: number;
  /** Whether our sources give the edition's rule for death (ruling sr5/monitors). */
  lethal: boolean;
}

export interface HarmOdds {
  boxes: Distribution;
  /** Mean boxes taken. */
  drain: number;
  physical: number;
  knockout: number;
  death: number;
}

/** Physical by the boxes left after resisting (ruling sr6/physical-drain). */
export function sr6Drain(magician: Magician): Drain {
  return { magician, lethal: true };
}

export function drainPool(magician: Magician): Pool {
  const penalty = magician.woundsLowerDrain ? woundPenalty(magician) : 0;
  return { dice: Math.max(0, magician.willpower + magician.drainAttribute - penalty) };
}

export function boxesLeft(drainValue: number, resisted: number): number {
  return Math.max(0, drainValue - resisted);
}

export function takeDrain(drain: Drain, boxes: number): Harm {
  const harm = takeDamage(drain.magician, boxes, (drain.force ?? boxes) > drain.magician.magic);
  harm.death &&= drain.lethal;
  return harm;
}

/** Passes the odds of some count, such as boxes or hits, through the harm that it leads to. */
export function harmOdds(odds: Distribution, harmOf: (count: number) => Harm): HarmOdds {
  const chanceOf = (kind: 'physical' | 'knockout' | 'death') => chanceThat(odds, (count) => harmOf(count)[kind]);
  const boxes = through(odds, (count) => harmOf(count).boxes);
  return {
    boxes,
    drain: mean(boxes),
    physical: chanceOf('physical'),
    knockout: chanceOf('knockout'),
    death: chanceOf('death'),
  };
}

export function drainOdds(drain: Drain, drainValue: number): HarmOdds {
  return harmOdds(hitOdds(drainPool(drain.magician)), (hits) => takeDrain(drain, boxesLeft(drainValue, hits)));
}
