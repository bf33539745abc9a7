import { z } from 'astro/zod';
import { text } from '~/content/schemas/text.ts';

/** Checked when its file is joined to its edition, whose skills it may name. */
export const formula = z.preprocess(
  (written) => (typeof written === 'number' ? String(written) : written),
  text('a formula'),
);

/** Limits a figure or an attack to these variants of the power. "Plain" is a spirit that has no variant. */
const variants = z.array(z.string()).optional();

export const figure = z.strictObject({
  label: text('"label:" and a word such as Test or Damage'),
  /** The spirit's dice pool. */
  pool: formula.optional(),
  /** A limit that the roller chooses: what it is called, and the highest that it can be. */
  limit: z.strictObject({ label: text('"label:" and the name of the limit'), most: formula }).optional(),
  /** The pool resists damage or Drain, so wounds take nothing from it. */
  soaks: z.boolean().optional(),
  /** Words that follow the pool, or stand alone. A formula in braces is worked out. */
  text: text('some words').optional(),
  variants,
});

export const attack = z.strictObject({
  melee: z.boolean().optional(),
  pool: formula.optional(),
  limit: formula.optional(),
  /** What the target rolls, in words. */
  against: z.string().optional(),
  damage: formula,
  damageType: z.enum(['physical', 'stun']),
  /** The damage is a toxin's Power. */
  toxin: z.boolean().optional(),
  /** Attack Ratings, from Close outwards. */
  ratings: z.array(formula).max(5).optional(),
  /** A formula, or half, or all. */
  ap: formula.optional(),
  statuses: z.array(z.string()).optional(),
  variants,
});

/** Numbers that a stat block prints for an attack, in place of the usual ones. */
export const printedAttack = attack.pick({ damage: true, ratings: true }).partial();
