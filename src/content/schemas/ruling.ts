import { z } from 'astro/zod';
import { text } from './text.ts';

export const rulingSchema = z.strictObject({
  question: text('"question:" and what the source leaves unclear'),
  reading: text('"reading:" and the answer that this site uses'),
  why: text('"why:" and the reason for it'),
  other: text('"other:" and the reading that we did not take'),
});
