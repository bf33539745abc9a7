import { useMemo, useRef } from 'preact/hooks';
import { choice } from '~/islands/controls/choice.tsx';
import { Editor } from '../controls/Editor.tsx';
import { Button, Fold, Form, nameField } from '../controls/forms.tsx';
import { useLoaded } from '../controls/use-loaded.ts';
import { activate, activeIn, remove } from '../find.ts';
import type { Table } from '../format.ts';
import { type Character, gameOf } from '../game.ts';
import { newId } from '../schema.ts';
import { act, games } from '../session.ts';

/** Each system's title, by its id. */
export type SystemTitles = Record<string, string>;

const nameFields = { name: nameField('Name') };

/** It starts at the game that the reader was last reading. */
function systemField(titles: SystemTitles) {
  const field = choice({ label: 'System', choices: titles });
  return { ...field, initial: field.parse(document.documentElement.dataset.game ?? '') ?? field.initial };
}

function ActiveCharacter({ who, title, isNew }: { who: Character; title?: string; isNew: boolean }) {
  const panel = useLoaded(who.system, () => gameOf(games, who.system).panel(who.system), 'Your character');
  const discard = () =>
    act((table) => {
      remove(table.characters, who);
      if (table.active === who.id) table.active = table.characters[0]?.id ?? '';
      return `Removed ${who.name}.`;
    });
  return (
    <section key={who.id} class="tool character" data-system={who.system} aria-label={who.name} aria-busy={!panel}>
      <h2>
        {who.name} <span class="badge">{title}</span>
      </h2>
      {panel && (
        <>
          <Fold title="Traits" open={isNew}>
            <Editor who={who} fields={nameFields} valuesIn={(character) => character} />
            <panel.Traits who={who} />
            <p>
              <Button onClick={discard}>Remove this character</Button>
            </p>
          </Fold>
          <panel.Play who={who} />
        </>
      )}
    </section>
  );
}

export function Characters({ table, titles }: { table: Table; titles: SystemTitles }) {
  const addFields = useMemo(() => ({ name: nameField('Character’s name'), system: systemField(titles) }), []);
  const justAdded = useRef('');
  const who = activeIn(table);
  const add = ({ name, system }: Omit<Character, 'id'>) => {
    const character = gameOf(games, system).create({ id: newId(), name, system });
    justAdded.current = character.id;
    return act((draft) => {
      draft.characters.push(character);
      draft.active = character.id;
      return `Added ${name}. Check the traits.`;
    });
  };

  return (
    <>
      {table.characters.length > 0 && (
        <label class="field">
          Active character
          <select
            value={who?.id ?? ''}
            autocomplete="off"
            onChange={({ currentTarget: { value } }) => act((draft) => activate(draft, value))}
          >
            <option value="">Nobody</option>
            {table.characters.map(({ id, name, system }) => (
              <option key={id} value={id}>
                {name} · {titles[system]}
              </option>
            ))}
          </select>
        </label>
      )}
      {who && <ActiveCharacter who={who} title={titles[who.system]} isNew={who.id === justAdded.current} />}
      <Fold key={table.characters.length} title="Add a character" open={table.characters.length === 0}>
        <Form fields={addFields} button="Add the character" onSubmit={add} />
      </Fold>
    </>
  );
}
