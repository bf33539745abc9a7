import type { Doubt } from '../doubt.ts';
import type { DamageType } from './spirit-damage.ts';

/** The variant of a power that a spirit has when its type names none. */
export const PLAIN = 'Plain';

/** One of a power's numbers, still as a formula. */
export interface Figure {
  label: string;
  pool?: string;
  /** A limit that the roller chooses, such as a spell's Force. `most` is a formula. */
  limit?: { label: string; most: string };
  /** The pool resists damage or Drain, so wounds take nothing from it. */
  soaks?: boolean;
  /** Words in which each formula stands in braces. */
  text?: string;
  variants?: string[];
}

/** An attack whose numbers are still formulas. `SpiritAttack` says what each part means. */
export interface AttackLine {
  melee?: boolean;
  pool?: string;
  limit?: string;
  against?: string;
  damage: string;
  damageType?: DamageType;
  toxin?: boolean;
  ratings?: string[];
  /** A formula, or half, or all. */
  ap?: string;
  statuses?: string[];
  variants?: string[];
}

/** What a power adds to every melee attack of its spirit, as formulas. */
export interface Aura {
  damage: string;
  rating?: string;
  ap?: string;
}

/** A power as one spirit type has it, or may take it. */
export interface Power {
  id: string;
  title: string;
  link: string;
  /** What it does. Empty where a page shows spirits only in brief. */
  summary: string;
  /** Its action and range, in words. Empty like the summary. */
  use: string;
  doubt?: Doubt;
  figures: Figure[];
  attacks?: AttackLine[];
  aura?: Aura;
  /** Present when the power's variant is an element: the status that each element inflicts. */
  elements?: Record<string, string>;
  /** The variant that is chosen is a skill, which joins the spirit's own. */
  grantsSkill: boolean;
  /** The variant that this type always has. */
  variant?: string;
  /** Variants that the conjurer chooses between. */
  choose?: string[];
  /** What to ask for, when the conjurer's choice is open. */
  ask?: string;
}

/** A power on one summoned spirit. */
export interface HeldPower extends Power {
  /** It was picked from the optional powers. */
  optional: boolean;
  /** The variant that the conjurer chose, if there is a choice and it has been made. */
  chosen?: string;
}

/** Those of a power's figures or attacks that hold for one variant. */
export function forVariant<Part extends { variants?: string[] }>(parts: readonly Part[], variant = PLAIN): Part[] {
  return parts.filter(({ variants }) => !variants || variants.includes(variant));
}
