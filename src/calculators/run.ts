import { type Entries, type Fields, type Mode, Refusal, readValues, type Values } from '~/islands/fields.ts';
import { listed } from '~/islands/words.ts';
import type { Calculator } from './calculator.ts';
import { diceAwaited, fieldsInUse, modeOf, queryOf } from './inputs.ts';
import type { Report } from './report.ts';

/** A calculator's answer to one set of entries. */
export interface Answer<Effect = unknown> extends Report<Effect> {
  mode: Mode;
  /** Dice have fallen, and this is their outcome. False for odds, and while the headline asks for dice. */
  played: boolean;
  effects: Effect[];
  pools?: string;
  subject?: string;
  /** The query of the link that gives this answer again. */
  query: string;
}

export function checkedValues<F extends Fields>(calculator: Calculator<F>, entries: Entries): Values<F> {
  const awaited = diceAwaited(calculator, entries);
  const inUse = fieldsInUse(calculator, entries);
  const given = Object.entries(entries).filter(([name]) => name in inUse && !awaited.includes(name));
  const values = readValues({ ...calculator.fields, ...inUse }, Object.fromEntries(given));
  calculator.check?.(values);
  return values;
}

const ask = (headline: string): Report => ({ headline, results: [] });

/** Plays the faces of a roll again. Spare faces are for the dice that a choice after the roll may call for. */
function replay<F extends Fields, Effect>(
  calculator: Calculator<F, string, Effect>,
  values: Values<F>,
  { roll = '', spare = '' }: Entries,
): Report<Effect> | undefined {
  const [first, faces] = [roll.trim(), roll.trim() + spare.trim()];
  let used = 0;
  const report = calculator.play?.(values, () => Number(faces[used++] ?? 1));
  if (used >= first.length && used <= faces.length) return report;
  if (faces) throw new Refusal('The roll in this link does not fit its other inputs. Roll again.', 'roll');
  return undefined;
}

/** Works out a calculator's answer, with no page, or throws a Refusal. */
export function run<F extends Fields, Effect>(
  calculator: Calculator<F, string, Effect>,
  entries: Entries,
): Answer<Effect> {
  const values = checkedValues(calculator, entries);
  const mode = modeOf(calculator, entries);
  const answer = (report: Report<Effect>, played = false): Answer<Effect> => ({
    effects: [],
    ...report,
    mode,
    played,
    pools: calculator.pools?.(values),
    subject: calculator.subject?.(values),
    get query() {
      return queryOf(calculator, entries);
    },
  });
  if (mode === 'odds') return answer(calculator.odds(values));
  if (!calculator.play) return answer(ask('Fetching the dice…'));
  if (mode === 'roll') {
    const report = replay(calculator, values, entries);
    return report ? answer(report, true) : answer(ask('Set the inputs, then roll the dice.'));
  }
  const awaited = diceAwaited(calculator, entries).map((name) => calculator.fields[name]?.label ?? name);
  if (awaited.length === 0) return answer(calculator.play(values), true);
  return answer(ask(awaited.length > 2 ? 'Roll your dice, and enter how they fell.' : `Enter ${listed(awaited)}.`));
}
