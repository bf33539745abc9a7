import type { ComponentChildren } from 'preact';
import type { Entries, Fields, Values } from '~/islands/fields.ts';
import type { Result } from '~/islands/Output.tsx';
import type { D6 } from '~/rules/dice/roll.ts';

export interface Report {
  /** The answer in a sentence. It stays in view while the inputs change, with the results below it. */
  headline: string;
  results: Result[];
  detail?: ComponentChildren;
}

/** All that a calculator states for itself. The frame supplies the rest. Any of its functions may throw a Refusal. */
export interface Calculator<F extends Fields> {
  id: string;
  fields: F;
  /** Choices that fit only one fall of the dice, each with the blank entry that any other change resets it to. */
  afterRoll?: Entries;
  /** Refuses inputs that are each in range but together break a rule. */
  check?(values: Values<NoInfer<F>>): void;
  odds(values: Values<F>, change: (patch: Entries) => void): Report;
  /** One attempt: rolled with `d6`, or without it read from the inputs of the `dice` mode. Absent where no dice are rolled. */
  play?(values: Values<F>, d6?: D6, change?: (patch: Entries) => void): Report;
}
