import type { Attributes } from '../attributes.ts';
import type { Initiative } from '../spirit.ts';

/** The Body of a homunculus, by what it is made of. */
export const BODY_BY_MATERIAL = {
  fragile: 1,
  cheap: 2,
  average: 4,
  heavy: 6,
  reinforced: 8,
  structural: 10,
  'heavy-structural': 12,
  armored: 14,
  hardened: 16,
};

export type Material = keyof typeof BODY_BY_MATERIAL;

/** A servant that a ritual makes. Unlike a spirit, it lacks some attributes. */
export interface Minion {
  attributes: Partial<Attributes>;
  initiative: Initiative;
  /** The rating of each of its skills. */
  skillRating: number;
}

const lesser = (force: number) => Math.max(1, force - 2);

const withOneDie = (score: number): Initiative => ({ score, dice: 1, adds: 'total' });

export function watcher(force: number): Minion {
  const mind = lesser(force);
  return {
    attributes: { willpower: mind, logic: mind, intuition: mind, charisma: mind },
    initiative: withOneDie(force * 2),
    skillRating: Math.ceil(force / 2),
  };
}

export interface Homunculus extends Minion {
  /** In metres. */
  walk: number;
  run: number;
  heaviestInKg: number;
}

export function homunculus(force: number, material: Material): Homunculus {
  const agility = lesser(force);
  const body = BODY_BY_MATERIAL[material];
  return {
    attributes: { body, agility, reaction: lesser(force), strength: force, willpower: 1, logic: 1, intuition: 1 },
    initiative: withOneDie(force + 1),
    skillRating: Math.ceil(force / 2),
    walk: agility * 2,
    run: agility * 4,
    heaviestInKg: force * 10,
  };
}
