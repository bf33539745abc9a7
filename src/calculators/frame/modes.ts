import { choice } from '~/islands/controls/choice.tsx';
import { type Entries, type Field, type Fields, Refusal, readValues, type Values } from '~/islands/fields.ts';
import type { Calculator, Report } from './calculator.ts';

export const MODES = { odds: 'Odds', roll: 'Roll', dice: 'My dice' };

const modeField = choice({ label: 'Mode', choices: MODES });

/** A roll is kept as its faces, in the order they fell, so that its link shows everyone the same dice. */
const facesField: Field<string> = {
  label: 'The roll',
  mode: 'roll',
  initial: '',
  allowed: 'a row of digits from 1 to 6',
  parse: (text) => /^[1-6]*$/.exec(text.trim())?.[0],
  Control: () => null,
};

export function modeOf(entries: Entries): keyof typeof MODES {
  return modeField.parse(entries.mode ?? '') ?? 'odds';
}

/** The fields that the current mode reads, which are the ones that are checked and linked. */
export function fieldsInUse<F extends Fields>(calculator: Calculator<F>, entries: Entries): Fields {
  if (!calculator.play) return calculator.fields;
  const all: Fields = { ...calculator.fields, mode: modeField, roll: facesField };
  return Object.fromEntries(Object.entries(all).filter(([, { mode }]) => !mode || mode.includes(modeOf(entries))));
}

function checkedValues<F extends Fields>(calculator: Calculator<F>, entries: Entries): Values<F> {
  const values = { ...readValues(calculator.fields, {}), ...readValues(fieldsInUse(calculator, entries), entries) };
  calculator.check?.(values);
  return values;
}

/** Rolls every die that an attempt needs, and returns the faces. */
export function rollFaces<F extends Fields>(calculator: Calculator<F>, entries: Entries, random: () => number): string {
  let faces = '';
  calculator.play?.(checkedValues(calculator, entries), () => {
    const face = 1 + Math.floor(random() * 6);
    faces += face;
    return face;
  });
  return faces;
}

export function reportFor<F extends Fields>(
  calculator: Calculator<F>,
  entries: Entries,
  change: (patch: Entries) => void,
): Report {
  const values = checkedValues(calculator, entries);
  const mode = modeOf(entries);
  if (!calculator.play || mode === 'odds') return calculator.odds(values, change);
  if (mode === 'dice') return calculator.play(values, undefined, change);

  const faces = entries.roll?.trim() ?? '';
  let used = 0;
  const report = calculator.play(values, () => Number(faces[used++] ?? 1), change);
  if (used === faces.length) return report;
  if (faces) throw new Refusal('The roll in this link does not fit its other inputs. Roll again.', 'roll');
  return { headline: 'Set the inputs, then roll the dice.', results: [] };
}
