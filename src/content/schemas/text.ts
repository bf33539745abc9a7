import { z } from 'astro/zod';
import { ContentMistake } from '../mistake.ts';
import { fillNumbers } from '../numbers.ts';

/** Required text, in which named numbers are filled in. `wanted` completes "Add …". */
export function text(wanted: string) {
  const error = `is missing or is not text. Fix: Add ${wanted}.`;
  return z
    .string({ error })
    .trim()
    .min(1, { error })
    .transform((written, context) => {
      try {
        return fillNumbers(written);
      } catch (mistake) {
        if (!(mistake instanceof ContentMistake)) throw mistake;
        context.addIssue(`is wrong: ${mistake.message}`);
        return z.NEVER;
      }
    });
}

/** The name of another entry's file, without its ending. */
export const id = z.string().trim().toLowerCase();

export const address = z
  .string()
  .startsWith('/', 'is not an address. Fix: Write one of this site, as in /sr6/drain/#wounds.');
