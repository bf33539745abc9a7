import { chanceThat, gather } from '../dice/distribution.ts';
import {
  commonTraitOb,
  lifepathTraitOb,
  multiplierBaseOb,
  obPerMatrixSlot,
  plainConduitOb,
  powerfulConduitOb,
} from './numbers.ts';
import { type Pool, passChance, successOdds } from './pool.ts';

/** The scale that a Multiplier climbs. */
export const AREAS = {
  single: 'Self or a single target',
  'half-presence': 'Half Presence',
  presence: 'Presence',
  'double-presence': 'Double Presence',
  'tens-of-paces': 'Tens of paces',
  'hundreds-of-paces': 'Hundreds of paces',
  miles: 'Miles',
  'tens-of-miles': 'Tens of miles',
};

export type Area = keyof typeof AREAS;

export type Trait = 'common' | 'lifepath' | 'priced';

export interface Test {
  pool: Pool;
  ob: number;
}

/** The two tests that make a device. The first is linked to the second. */
export interface Making {
  extraction: Test;
  craft: Test;
  ownVessel?: boolean;
}

export const matrixOb = (slots: number) => slots * obPerMatrixSlot;

export const multiplierOb = (levels: number) => multiplierBaseOb + levels;

/** Ruling bw/conduit-ob. */
export const conduitOb = (powerful: boolean) => (powerful ? powerfulConduitOb : plainConduitOb);

export function antecedentOb(trait: Trait, points: number): number {
  return { common: commonTraitOb, lifepath: lifepathTraitOb, priced: points }[trait];
}

/** Ruling bw/device-obs. */
export function multipliedArea(area: Area, levels: number): Area {
  const scale = Object.keys(AREAS) as Area[];
  return scale[Math.min(scale.indexOf(area) + levels, scale.length - 1)] ?? area;
}

/** The test to make the device, once the extraction has rolled `extracted` successes. */
export function craftTest({ extraction, craft, ownVessel }: Making, extracted: number): Test {
  const dice = craft.pool.dice + (ownVessel ? 1 : 0) + (extracted > extraction.ob ? 1 : 0);
  return { pool: { ...craft.pool, dice }, ob: craft.ob + (extracted < extraction.ob ? 1 : 0) };
}

export function makingOdds(making: Making) {
  const { pool, ob } = making.extraction;
  const extracted = successOdds(pool, ob + 1);
  const made: number[] = [];
  extracted.forEach((weight, successes) => {
    const test = craftTest(making, successes);
    const chance = passChance(test.pool, test.ob);
    gather(made, 0, weight * (1 - chance));
    gather(made, 1, weight * chance);
  });
  return {
    success: chanceThat(made, Boolean),
    beaten: chanceThat(extracted, (successes) => successes > ob),
    met: chanceThat(extracted, (successes) => successes === ob),
    failed: chanceThat(extracted, (successes) => successes < ob),
  };
}
