import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Entries, type Field, type Fields, orRefusal, Refusal, readValues } from '~/islands/fields.ts';
import { Inputs } from '~/islands/Inputs.tsx';
import { characterIn } from '../find.ts';
import type { Character } from '../game.ts';
import { newId } from '../schema.ts';
import { act } from '../session.ts';
import { useUniqueId } from './use-unique-id.ts';

interface EditorProps<Who> {
  who: Who;
  fields: Fields;
  /** Finds the values in a character: the one on screen, or a draft of them. */
  valuesIn(who: Who): object;
  /** Stores a value in a draft, where that is more than setting it among `valuesIn`. It may say what followed. */
  store?(draft: Who, name: string, value: never): string | undefined;
  /** Throws a Refusal for a value that is in range, but that a rule forbids this character. */
  check?(who: Who, name: string, value: never): void;
  /** What the values belong to, if not the character. */
  about?: string;
  /** Hears whether a box holds text that is refused, for an action that would use the value behind it. */
  onRefused?(refused: boolean): void;
}

/**
 * Inputs that store each valid value as it is typed, so that closing the page loses nothing. Each keystroke
 * takes back the one before: typing 25 over 6 never leaves a 2 behind, and one undo restores the 6.
 */
export function Editor<Who extends Character>({
  who,
  fields,
  valuesIn,
  store,
  check,
  about,
  onRefused,
}: EditorProps<Who>) {
  /** What was typed in each box. Text that is refused stays after the box is left. */
  const [typed, setTyped] = useState<Entries>({});
  const [forbidden, setForbidden] = useState<Refusal>();
  const typing = useRef({ name: '', step: '' });
  /** The event that a control is answering, which tells a step from a keystroke. */
  const cause = useRef('');
  const valueIn = (character: Who, name: string) => (valuesIn(character) as Record<string, unknown>)[name];
  const entries = Object.fromEntries(
    Object.entries(fields).map(([name, { parse }]) => {
      const [value, text] = [valueIn(who, name), typed[name]];
      const stillHolds = text !== undefined && [undefined, value].includes(parse(text));
      return [name, stillHolds ? text : String(value ?? '')];
    }),
  );
  const checked = orRefusal(() => readValues(fields, entries));
  const refusal = checked instanceof Refusal ? checked : forbidden;
  useLayoutEffect(() => onRefused?.(Boolean(refusal)), [Boolean(refusal)]);
  const keepTyped = (holds: (name: string) => unknown) =>
    Object.fromEntries(Object.entries(typed).filter(([name]) => holds(name)));

  const change = (patch: Entries) => {
    const [name = '', text = ''] = Object.entries(patch)[0] ?? [];
    const { parse, describe, label } = fields[name] as Field<unknown>;
    const [from, to] = [parse(entries[name] ?? ''), parse(text)];
    const isTyped = cause.current === 'input';
    const isStep = ['click', 'keydown'].includes(cause.current) && typeof from === 'number' && typeof to === 'number';
    if (!isTyped || typing.current.name !== name) typing.current = { name: isTyped ? name : '', step: newId() };
    setTyped({ ...keepTyped((other) => other !== name), ...(isTyped && { [name]: text }) });
    const verdict = to === undefined ? undefined : orRefusal(() => check?.(who, name, to as never));
    setForbidden(verdict ? new Refusal(verdict.message, name) : undefined);
    act((table) => {
      const draft = characterIn(table, who);
      // A step counts from the value as it is now, so that two tabs' steps add up.
      const value = isStep ? parse(String(Number(valueIn(draft, name)) + to - from)) : to;
      if (value === undefined || verdict) return '';
      check?.(draft, name, value as never);
      const followed = store
        ? store(draft, name, value as never)
        : void Object.assign(valuesIn(draft), { [name]: value });
      return [about, `${label}: ${describe(value) || (value ?? 'not given')}`, followed].filter(Boolean).join('. ');
    }, typing.current.step);
  };
  const note = ({ type }: Event) => {
    cause.current = type;
  };
  const leave = () => {
    typing.current.name = '';
    setTyped(keepTyped((name) => refusal?.names.includes(name)));
  };
  return (
    <div onFocusOut={leave} onClickCapture={note} onKeyDownCapture={note} onInputCapture={note} onChangeCapture={note}>
      <Inputs
        prefix={useUniqueId()}
        fields={Object.entries(fields)}
        entries={entries}
        refusal={refusal}
        change={change}
      />
      {refusal && <p role="alert">{refusal.message}</p>}
    </div>
  );
}

/** For `valuesIn`, where a game keeps a character's numbers under `traits`. */
export const traitsIn = ({ traits }: Character & { traits: object }) => traits;
