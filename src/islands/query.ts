import { type Entries, type Fields, tidy } from './fields.ts';

/** A parameter given twice becomes a list, which a single-valued field then refuses. */
export function readQuery(query: string): Entries {
  const params = new URLSearchParams([...new URLSearchParams(query)].map(([name, text]) => [tidy(name), text]));
  return Object.fromEntries([...params.keys()].map((name) => [name, [...new Set(params.getAll(name))].join(',')]));
}

/** Spells out every input: tidily where it is valid, and as typed where it is not. */
export function writeQuery(fields: Fields, entries: Entries): string {
  const params = new URLSearchParams();
  for (const [name, field] of Object.entries(fields)) {
    const text = entries[name] ?? field.initial;
    const written = String(field.parse(text) ?? text);
    if (written || field.initial) params.set(name, written);
  }
  return String(params).replaceAll('%2C', ',').replaceAll('%3A', ':');
}
