import { z } from 'astro/zod';
import { address, text } from './text.ts';

export const rulingSchema = z.strictObject({
  question: text('"question:" and what the source leaves unclear'),
  reading: text('"reading:" and the answer that this site uses'),
  why: text('"why:" and the reason for it'),
  other: text('"other:" and the reading that we did not take'),
});

/** A ruling that a rule has made needless. Links to it keep working. */
export const retiredRulingSchema = z.strictObject({
  question: text('"question:" and what the ruling asked'),
  answer: text('"answer:" and a sentence that answers it today'),
  /** The address of the rule that took its place. */
  rule: address,
});
