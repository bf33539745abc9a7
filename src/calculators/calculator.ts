import type { Fields, Values } from '~/islands/fields.ts';
import type { D6 } from '~/rules/dice/roll.ts';
import type { Report } from './report.ts';

/** All that a calculator states for itself. It needs no page, and any of its functions may throw a Refusal. */
export interface Calculator<F extends Fields = Fields, Trait extends string = string, Effect = unknown> {
  fields: F;
  /** The inputs that a saved character fills in, each with the trait that it takes. */
  traits: { [Name in keyof NoInfer<F>]?: Trait };
  /** Refuses inputs that are each in range but together break a rule. */
  check?(values: Values<NoInfer<F>>): void;
  /** The dice that the inputs come to, in a sentence that stays in view in every mode. */
  pools?(values: Values<NoInfer<F>>): string;
  /** What an attempt is about, for the log, as in "Air, Force 6". */
  subject?(values: Values<NoInfer<F>>): string;
  /** What the least success would bring, so that a character with no room for it is told before the dice fall. */
  aim?(values: Values<NoInfer<F>>): Effect;
  odds(values: Values<NoInfer<F>>): Report<Effect>;
  /** One attempt: rolled with `d6`, or without it read from the inputs of My dice. Absent where no dice are rolled. */
  play?(values: Values<NoInfer<F>>, d6?: D6): Report<Effect>;
  /** In place of `play`, where that is too much script to load before the reader reaches for the dice. */
  loadPlay?(): Promise<Calculator<F, Trait, Effect>['play']>;
}

/** The calculator with its `play` loaded, so that it runs in every mode. */
export async function readyToPlay<Made extends Calculator>(calculator: Made): Promise<Made> {
  return calculator.loadPlay ? { ...calculator, play: await calculator.loadPlay() } : calculator;
}

/** A calculator that is made from content, such as the spirit types. The build hands it the parts that it names. */
export interface Recipe<Content = never> {
  needs: readonly string[];
  create(content: Content): Calculator;
}

/** What the file of a calculator exports. */
export type Definition = Calculator | Recipe;

/** The two ways to define a calculator, typed for one system's traits, effects and content. */
export function definers<Trait extends string, Effect, Content>() {
  return {
    calculator: <F extends Fields>(definition: Calculator<F, Trait, Effect>) => definition,
    needing: <Name extends keyof Content & string, Made extends Calculator<Fields, Trait, Effect>>(
      needs: readonly Name[],
      create: (content: Pick<Content, Name>) => Made,
    ) => ({ needs, create }),
  };
}
