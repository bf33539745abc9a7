import { choice } from '~/islands/controls/choice.tsx';
import { type Entries, type Field, type Fields, type Mode, tidy } from '~/islands/fields.ts';
import { writeQuery } from '~/islands/query.ts';

/** As much of a calculator as decides its inputs. */
interface Form {
  fields: Fields;
  play?: unknown;
  loadPlay?: unknown;
}

export const hasModes = ({ play, loadPlay }: Form) => Boolean(play ?? loadPlay);

export const MODES: Record<Mode, string> = { odds: 'Odds', roll: 'Roll', dice: 'My dice' };

/** A roll is kept as its faces, in the order they fell, so that its link shows everyone the same dice. */
const facesField: Field<string> = {
  label: 'The roll',
  modes: ['roll'],
  initial: '',
  allowed: 'a row of digits from 1 to 6',
  parse: (text) => /^[1-6]*$/.exec(text.trim())?.[0],
  describe: () => '',
  Control: () => null,
};

const PLAY_FIELDS = { mode: choice({ label: 'Mode', choices: MODES }), roll: facesField, spare: facesField };

export function modeOf(form: Form, entries: Entries): Mode {
  return (hasModes(form) ? PLAY_FIELDS.mode.parse(entries.mode ?? '') : undefined) ?? 'odds';
}

/** The fields that the current mode reads, which are the ones that are checked and linked. */
export function fieldsInUse(form: Form, entries: Entries): Fields {
  const mode = modeOf(form, entries);
  const all: Fields = { ...form.fields, ...(hasModes(form) ? PLAY_FIELDS : {}) };
  const applies = ({ modes, when }: Field<unknown>) => (modes?.includes(mode) ?? true) && (when?.(entries) ?? true);
  return Object.fromEntries(Object.entries(all).filter(([, field]) => applies(field)));
}

export function namesWhere(fields: Fields, holds: (field: Field<unknown>, name: string) => unknown): string[] {
  return Object.keys(fields).filter((name) => holds(fields[name] as Field<unknown>, name));
}

/** Whether the player has said anything of how their own dice fell. */
export function diceGiven({ fields }: Form, entries: Entries): boolean {
  return namesWhere(fields, ({ fell }, name) => fell && tidy(entries[name] ?? '')).length > 0;
}

/** The boxes of My dice that a verdict waits for: all of them until one is filled in, and then any that was emptied. */
export function diceAwaited(form: Form, entries: Entries): string[] {
  if (modeOf(form, entries) !== 'dice') return [];
  const given = diceGiven(form, entries);
  return namesWhere(
    fieldsInUse(form, entries),
    ({ fell, initial }, name) => fell && (!given || !(tidy(entries[name] ?? initial) || initial === '')),
  );
}

/** What the controls show. A box that is waited for is empty, never a number that nobody gave. */
export function shownEntries(form: Form, entries: Entries): Entries {
  return { ...entries, ...Object.fromEntries(diceAwaited(form, entries).map((name) => [name, ''])) };
}

export function queryOf(form: Form, entries: Entries): string {
  const unsaid = diceGiven(form, entries) ? [] : diceAwaited(form, entries);
  const linked = Object.entries(fieldsInUse(form, entries)).filter(([name]) => !unsaid.includes(name));
  return writeQuery(Object.fromEntries(linked), shownEntries(form, entries));
}
