import type { Pool, Shade } from './pool.ts';

export type Conduit = 'plain' | 'none' | 'powerful';

/** What every Conjuration test is rolled with. */
export interface Conjurer {
  skill: number;
  shade: Shade;
  conduit: Conduit;
  persona?: number;
  deedDoubles?: boolean;
  deedRerolls?: boolean;
  fate?: boolean;
}

export function conjurationPool(conjurer: Conjurer, bonus: number): Pool {
  const { skill, shade, conduit, persona = 0, deedDoubles, deedRerolls, fate } = conjurer;
  const dice = skill * (deedDoubles ? 2 : 1) + Number(conduit === 'powerful') + persona + bonus;
  return { dice: Math.max(0, dice), shade, openEnded: { deed: deedRerolls, fate } };
}

export function baseOb(ob: number, conduit: Conduit): number {
  return conduit === 'none' ? ob * 2 : ob;
}
