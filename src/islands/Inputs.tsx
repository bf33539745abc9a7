import type { Entries, Field, Refusal } from './fields.ts';

export interface InputsProps {
  /** Keeps ids apart when a page has several islands. */
  prefix: string;
  fields: [string, Field<unknown>][];
  entries: Entries;
  refusal?: Refusal;
  change(patch: Entries): void;
}

export function Inputs({ prefix, fields, entries, refusal, change }: InputsProps) {
  return (
    <div class="inputs">
      {fields.map(([name, { Control, initial }]) => (
        <Control
          key={name}
          id={`${prefix}-${name}`}
          name={name}
          text={entries[name] ?? initial}
          invalid={Boolean(refusal?.names.includes(name))}
          onText={(text) => change({ [name]: text })}
        />
      ))}
    </div>
  );
}
