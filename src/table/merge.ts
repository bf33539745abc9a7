import { Refusal } from '~/islands/fields.ts';
import { count, listed } from '~/islands/words.ts';
import { type Character, LONGEST_NAME, newId, type Table } from './format.ts';
import { MOST_BYTES, readTable } from './read-table.ts';

const COPY = ' (imported)';

export function checkFileSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Refusal('It is over the limit of 5 MB.');
}

export function readImport(text: string): Table {
  // Decoding leaves this mark wherever a byte was not Unicode, which would quietly spoil a name.
  if (text.includes('\uFFFD')) throw new Refusal('It is not Unicode text. If you edited it, save it again as UTF-8.');
  return readTable(text);
}

const copyName = (name: string) => name.slice(0, LONGEST_NAME - COPY.length) + COPY;

/** Everything but the id. Tables that have passed the schema have their keys in one order. */
const contentOf = (character: Character, name = character.name) => JSON.stringify({ ...character, id: '', name });

/**
 * What an import adds. It never replaces or removes anything: a character who differs from the one already
 * here arrives as a copy.
 */
export function planImport(table: Table, file: Table) {
  const byContent = new Set(table.characters.map((character) => contentOf(character)));
  const isHere = (character: Character) =>
    [character.name, copyName(character.name)].some((name) => byContent.has(contentOf(character, name)));
  const ids = new Set(table.characters.map(({ id }) => id));
  const logged = new Set(table.log.map(({ id }) => id));
  const arriving = file.characters.filter((character) => !isHere(character));
  return {
    added: arriving.filter(({ id }) => !ids.has(id)),
    copied: arriving.filter(({ id }) => ids.has(id)),
    skipped: file.characters.length - arriving.length,
    log: file.log.filter(({ id }) => !logged.has(id)),
  };
}

export function describeImport({ added, copied, skipped, log }: ReturnType<typeof planImport>): string[] {
  const names = (characters: Character[]) => listed(characters.map(({ name }) => name));
  return [
    added.length > 0 && `Adds ${names(added)}.`,
    copied.length > 0 && `Keeps your ${names(copied)}, and adds the file’s different version as a copy.`,
    skipped > 0 && `Skips ${count(skipped, 'character')} that you already have.`,
    log.length > 0 && `Adds ${count(log.length, 'log entry', 'log entries')}.`,
    'Nothing is replaced or removed.',
  ].filter((line) => line !== false);
}

export function importInto(table: Table, file: Table): string {
  const { added, copied, log } = planImport(table, file);
  table.characters.push(
    ...added,
    ...copied.map((character) => ({ ...character, id: newId(), name: copyName(character.name) })),
  );
  if (log.length > 0) table.log = [...table.log, ...log].sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  table.active ||= file.active;
  return `Imported ${count(added.length + copied.length, 'character')} and ${count(log.length, 'log entry', 'log entries')}.`;
}
