import { baseOb, type Conduit } from './conjuration.ts';
import { statLearningOb } from './numbers.ts';

export const GIFTS = ['sacrifice', 'faith', 'hermitage', 'heritage'] as const;

export type Gift = (typeof GIFTS)[number];

export interface ListedSpell {
  /** In rps. */
  price: number;
  obscure?: boolean;
  onPatronsList?: boolean;
  ofHermitsElement?: boolean;
}

/** The rps that a spell costs at character creation (ruling bw/halved-prices). */
export function spellPrice({ price, obscure, onPatronsList, ofHermitsElement }: ListedSpell, gift: Gift): number {
  if (obscure) return price;
  if (gift === 'sacrifice') return Math.ceil(price / 2);
  return (gift === 'faith' && onPatronsList) || (gift === 'hermitage' && ofHermitsElement) ? 0 : price;
}

/** A Heritage caster's test to add a common spell to their list (ruling bw/learning-ob). */
export function learningOb(spell: { ob: number; usesStat?: boolean; caret?: boolean }, conduit: Conduit): number {
  return baseOb(spell.usesStat ? statLearningOb : spell.ob, conduit) + (spell.caret ? 1 : 0);
}
