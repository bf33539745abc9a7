import { z } from 'astro/zod';
import { address, id, text } from './text.ts';

export const termSchema = z.strictObject({
  title: text('"title:" and the term'),
  summary: text('"summary:" and what the term means, in a sentence'),
  /** Abbreviations, and other words for it. */
  aliases: z.array(z.string()).default([]),
  /** The systems that use it, as in [sr6, sr5]. */
  systems: z.array(id).min(1),
  /** The address of the rule that explains it. */
  rule: address,
});
