import { choice } from '~/islands/controls/choice.tsx';
import { whole } from '~/islands/controls/whole.tsx';
import { type Field, Refusal } from '~/islands/fields.ts';
import { count, diceCount } from '~/islands/words.ts';
import { LOWEST_SUCCESS, type Pool, rollPool, type Shade } from '~/rules/burning-wheel/pool.ts';
import { countHits, type D6 } from '~/rules/dice/roll.ts';

export const exponent = (label: string, example: number, fold?: string) =>
  whole({ label, min: 1, max: 20, example, fold });

export const upTo = (label: string, max: number, fold?: string) => whole({ label, min: 0, max, fold });

const { black, grey, white } = LOWEST_SUCCESS;

export const shadeField = (label: string, fold?: string) =>
  choice<Shade>({
    label,
    fold,
    choices: { black: `Black (${black}+)`, grey: `Grey (${grey}+)`, white: `White (${white}+)` },
  });

export const obField = exponent('Spell’s Ob', 4);

export const entered = (label: string) => whole({ label, min: 0, max: 200, example: 0, modes: ['dice'], fell: true });

export const DICE_KEY = 'Filled dice are successes. Round dice are rerolls, or extra dice from 6s.';

const successCount = (amount: number) => count(amount, 'success', 'successes');

/** Refuses a value that is in its field's range but above what the other inputs allow. */
export function limit<Name extends string>(
  fields: Record<NoInfer<Name>, Field<number>>,
  values: Record<NoInfer<Name>, number>,
  name: Name,
  most: number,
  why: string,
): void {
  if (values[name] > most) throw new Refusal(`${fields[name].label} must be at most ${most}: ${why}.`, name);
}

/** Rolls a test, or without a die reads its successes from the input `name`. */
export function takeTest<Name extends string>(
  title: string,
  { pool, ob }: { pool: Pool; ob: number },
  fields: Record<NoInfer<Name>, Field<number>>,
  values: Record<NoInfer<Name>, number>,
  name: Name,
  d6?: D6,
) {
  const dice = d6 && rollPool(pool, d6);
  const size = diceCount(pool.dice);
  if (!dice && !(pool.openEnded && pool.dice)) limit(fields, values, name, pool.dice, `you roll ${size}`);
  const successes = dice ? countHits(dice) : values[name];
  const text = `${size}, ${pool.shade} (${LOWEST_SUCCESS[pool.shade]}+), against Ob ${ob}: ${successCount(successes)}.`;
  return { successes, step: { title, text, dice } };
}

export const testInWords = ({ pool, ob }: { pool: { dice: number }; ob: number }, stat: string) =>
  `You roll ${diceCount(pool.dice)} of ${stat} against Ob ${ob}.`;
