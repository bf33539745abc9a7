import { useMemo, useState } from 'preact/hooks';
import { BASE } from '~/browser/base.ts';
import { choice } from '~/islands/controls/choice.tsx';
import { toggle } from '~/islands/controls/toggle.tsx';
import { Refusal, tidy, type Values } from '~/islands/fields.ts';
import { hangingBar } from '~/rules/burning-wheel/spell-list.ts';
import { Button, Fold, Form, nameField } from '~/table/controls/forms.tsx';
import { remove, stillThere } from '~/table/find.ts';
import { newId } from '~/table/schema.ts';
import { actOn } from '~/table/session.ts';
import { obField } from '../calculators/shared/rolls.ts';
import { ownDiceLink, type SpellsProps } from './casting.ts';
import type { Spell } from './character.ts';
import { HangForm } from './HangForm.tsx';
import { HANGING_BARS } from './spells.ts';

/** A longer list gets a box to narrow it. */
const MOST_SHOWN = 30;

/** The rules behind the form that hangs a spell, by their addresses. */
const RULES = {
  'hanging-spells/': 'Hanging and lynchpins',
  'summoning-a-spell/': 'Summoning it',
  'spell-relationships/': 'Relationships',
  'releasing-a-spell/': 'Releasing it',
};

function SpellRow(props: SpellsProps & { spell: Spell }) {
  const { who, spell, elements } = props;
  const bar = hangingBar(spell);
  const facts = [
    `Ob ${spell.ob}`,
    spell.elements.map((id) => elements[id] ?? id).join(' + '),
    spell.ritual && 'ritual',
    spell.hung && 'hung',
    spell.sustained && 'sustained',
    spell.estranged && 'estranged',
  ];
  const forget = () =>
    actOn(who, ({ spells }) => {
      if (stillThere(spells, spell).hung)
        throw new Refusal(`${spell.name} is hung, and can’t be forgotten. Release it first.`);
      remove(spells, spell);
      return `Removed ${spell.name}.`;
    });
  const reconcile = () =>
    actOn(who, ({ spells }) => {
      stillThere(spells, spell).estranged = false;
      return `Made amends with ${spell.name}.`;
    });
  const title = (
    <>
      <b>{spell.name}</b> <small>{facts.filter(Boolean).join(' · ')}</small>
    </>
  );
  return (
    <Fold title={title}>
      <p class="links">
        {Object.entries(RULES).map(([address, name]) => (
          <a key={address} href={`${BASE}/bw/${address}`}>
            {name}
          </a>
        ))}
      </p>
      {bar ? <p>{HANGING_BARS[bar]}</p> : <HangForm {...props} />}
      {spell.ritual && (
        <p class="links">
          <a href={ownDiceLink('bw-cast', { ob: String(spell.ob), 'ob-kind': spell.obKind })}>Cast it as a ritual</a>
        </p>
      )}
      {spell.estranged && <Button onClick={reconcile}>I made amends</Button>}
      <p>
        <Button onClick={forget}>Remove {spell.name}</Button>
      </p>
    </Fold>
  );
}

function AddSpell({ who, casting, elements }: SpellsProps) {
  const fields = useMemo(
    () => ({
      name: nameField('Spell name'),
      ob: obField,
      obKind: casting.fields['ob-kind'],
      element: choice<string>({ label: 'Element', choices: elements }),
      second: choice<string>({ label: 'Mixed with', choices: { none: 'Nothing', ...elements } }),
      sustainable: toggle({ label: 'Its duration is Sustain' }),
      ritual: toggle({ label: 'It is a ritual' }),
    }),
    [],
  );
  const add = ({ name, ob, obKind, element, second, ritual, sustainable }: Values<typeof fields>) => {
    if (who.spells.some((spell) => tidy(spell.name) === tidy(name))) {
      throw new Refusal(
        `Spell name: you already know ${name}. Another spirit with the same effect needs a name of its own.`,
        'name',
      );
    }
    const mix = [...new Set([element, second])].filter((id) => id !== 'none');
    return actOn(who, ({ spells }) => {
      spells.push({
        id: newId(),
        name,
        ob,
        obKind,
        elements: mix,
        ritual: !!ritual,
        sustainable: !!sustainable,
        estranged: false,
        hung: null,
        sustained: null,
      });
      return `Added ${name}.`;
    });
  };
  return <Form fields={fields} button="Add the spell" onSubmit={add} />;
}

export function SpellList(props: SpellsProps) {
  const { spells } = props.who;
  const [filter, setFilter] = useState('');
  const found = spells.length > MOST_SHOWN ? spells.filter(({ name }) => tidy(name).includes(tidy(filter))) : spells;
  return (
    <>
      <h3>My spells</h3>
      {spells.length > MOST_SHOWN && (
        <p>
          <input
            aria-label="Find a spell"
            placeholder="Find a spell"
            value={filter}
            onInput={(event) => setFilter(event.currentTarget.value)}
          />{' '}
          <small>
            Showing {Math.min(found.length, MOST_SHOWN)} of {spells.length}
          </small>
        </p>
      )}
      {found.slice(0, MOST_SHOWN).map((spell) => (
        <SpellRow key={spell.id} {...props} spell={spell} />
      ))}
      <Fold title="Add a spell" open={spells.length === 0}>
        <AddSpell {...props} />
      </Fold>
    </>
  );
}
