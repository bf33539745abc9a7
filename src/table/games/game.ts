import type { Entries } from '~/islands/fields.ts';
import type { Character } from '../format.ts';

/** One attempt as a calculator showed it: its inputs, and its results by name. */
export interface Attempt {
  tool: string;
  inputs: Entries;
  results: Readonly<Record<string, number>>;
}

/** How one family of games joins its characters to its calculators. */
export interface Game<Who extends Character> {
  /** The inputs that the character supplies to a calculator. Names that it lacks are ignored. */
  fill(who: Who, tool: string): Record<string, string | number>;
  isOut(who: Who): boolean;
  /** The words on the button that records an attempt. */
  action(who: Who, attempt: Attempt): string;
  /** Marks the attempt's consequences on the character. */
  record(who: Who, attempt: Attempt): void;
}
