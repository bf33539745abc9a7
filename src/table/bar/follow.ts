// Keeps a calculator's inputs in step with the active character. Who filled them in, and with what, is kept among its
// entries, which no link carries but which last through a reload and Back.
import type { Calculator } from '~/calculators/calculator.ts';
import { modeOf } from '~/calculators/inputs.ts';
import type { Entries } from '~/islands/fields.ts';
import { readQuery } from '~/islands/query.ts';
import { agree } from '../outcome.ts';

/** A character's id, and the inputs that they give. */
export interface Filling {
  id: string;
  own: Entries;
}

export interface Following {
  /** What would bring the inputs up to date. */
  patch?: Entries;
  /** The dice on screen fell for another character, or for this one as they no longer are. */
  stale?: boolean;
}

export const noteOf = ({ id, own }: Filling) => ({ 'filled-for': id, 'filled-with': String(new URLSearchParams(own)) });

/** The text of each input, as its field would write it. */
export function shownInputs({ fields }: Calculator, entries: Entries): Entries {
  return Object.fromEntries(
    Object.entries(fields).map(([name, { initial, parse }]) => [name, String(parse(entries[name] ?? initial))]),
  );
}

/** What was filled in earlier goes back to its default unless it is given again. */
function wantedInputs({ fields }: Calculator, entries: Entries, { own }: Filling): Entries {
  const earlier = Object.keys(readQuery(entries['filled-with'] ?? ''));
  return { ...Object.fromEntries(earlier.map((name) => [name, fields[name]?.initial ?? ''])), ...own };
}

/** Puts in all of a character's inputs. A roll that was made with others goes. */
export function fill(calculator: Calculator, entries: Entries, filling: Filling): Entries {
  const wanted = wantedInputs(calculator, entries, filling);
  const keepsRoll = agree(wanted, shownInputs(calculator, entries));
  return { ...wanted, ...noteOf(filling), ...(!keepsRoll && { roll: '', spare: '' }) };
}

export function follow(calculator: Calculator, entries: Entries, filling: Filling): Following {
  const { id, own } = filling;
  const hasRolled = modeOf(calculator, entries) === 'roll' && Boolean(entries.roll);
  if (!entries['filled-for']) {
    // A link that names any of the character's inputs is somebody's own numbers, and stands.
    const isFree = !hasRolled && Object.keys(own).every((name) => !(name in entries));
    return isFree || agree(own, shownInputs(calculator, entries)) ? { patch: fill(calculator, entries, filling) } : {};
  }
  if (agree(noteOf(filling), entries)) return {};
  if (hasRolled) return { stale: true };
  if (entries['filled-for'] !== id) return { patch: fill(calculator, entries, filling) };
  // An input that the player has changed for this attempt stays, unless its trait has changed too.
  const before = readQuery(entries['filled-with'] ?? '');
  const changed = Object.entries(wantedInputs(calculator, entries, filling)).filter(
    ([name, text]) => before[name] !== text,
  );
  return { patch: { ...Object.fromEntries(changed), ...noteOf(filling), roll: '', spare: '' } };
}
