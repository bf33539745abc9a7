import { closest } from 'fastest-levenshtein';

const MOST_LISTED = 40;

/** Stops the build with the file, what is wrong in it, and how to mend it. */
export class ContentMistake extends Error {
  constructor(file: string | undefined, fault: string, fix: string) {
    super(describeMistake(file, fault, fix));
    this.name = 'Content mistake';
    // The reader is an author, to whom our call stack is noise.
    this.stack = '';
  }
}

export function describeMistake(file: string | undefined, fault: string, fix: string): string {
  return `${file ? `${file}: ` : ''}${fault}\n  Fix: ${fix}`;
}

export function suggest(wrong: string, valid: readonly string[]): string {
  if (valid.length === 0) return 'Remove it: there are none to choose from.';
  const all = valid.length <= MOST_LISTED ? ` The choices are ${valid.join(', ')}.` : '';
  return `Did you mean "${closest(wrong, [...valid])}"?${all}`;
}

export function stopFor(mistakes: Iterable<string>): void {
  const all = [...new Set(mistakes)];
  if (all.length > 0) throw Object.assign(new Error(`Content mistakes:\n${all.join('\n')}`), { stack: '' });
}
