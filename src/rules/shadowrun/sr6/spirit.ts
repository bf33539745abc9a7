import { monitorSize } from '../monitors.ts';
import { forcePerOptionalPower } from './numbers.ts';

export const ATTRIBUTES = [
  'body',
  'agility',
  'reaction',
  'strength',
  'willpower',
  'logic',
  'intuition',
  'charisma',
] as const;

export type Attribute = (typeof ATTRIBUTES)[number];

/** Force × `perForce` + `add`. */
export interface Scaled {
  perForce: number;
  add: number;
}

export interface SpiritStats {
  /** What each attribute adds to Force. */
  attributes: Record<Attribute, number>;
  initiative: Scaled;
  astralInitiative: Scaled;
  defenseRating: Scaled;
}

export interface StatBlock {
  force: number;
  attributes: Record<Attribute, number>;
  monitor: number;
  initiative: number;
  astralInitiative: number;
  defenseRating: number;
}

export function statBlock(stats: SpiritStats, force: number): StatBlock {
  const scale = ({ perForce, add }: Scaled) => force * perForce + add;
  const attributes = { ...stats.attributes };
  for (const name of ATTRIBUTES) attributes[name] = Math.max(1, force + attributes[name]);
  return {
    force,
    attributes,
    monitor: monitorSize(attributes.willpower),
    initiative: scale(stats.initiative),
    astralInitiative: scale(stats.astralInitiative),
    // Ruling sr6/lowest-defense-rating.
    defenseRating: Math.max(1, scale(stats.defenseRating)),
  };
}

/** How many of the optional powers on offer a spirit may take (ruling sr6/too-few-optional-powers). */
export function optionalAllowance(force: number, onOffer: number): number {
  return Math.min(Math.floor(force / forcePerOptionalPower), onOffer);
}

export function lowestForceFor(optionalPowers: number): number {
  return Math.max(1, optionalPowers * forcePerOptionalPower);
}
