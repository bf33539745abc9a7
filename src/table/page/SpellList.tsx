import { useMemo, useState } from 'preact/hooks';
import { obField } from '~/calculators/burning-wheel/tests.ts';
import { choice } from '~/islands/controls/choice.tsx';
import { toggle } from '~/islands/controls/toggle.tsx';
import { Refusal, tidy, type Values } from '~/islands/fields.ts';
import { newId, type Sorcerer } from '../format.ts';
import { checkCanHang, placesOf, type Spell } from '../games/burning-wheel.ts';
import { stillThere } from '../games/index.ts';
import { actOn } from '../session.ts';
import type { Casting } from './casting.tsx';
import { Button, Fold, Form, nameField } from './forms.tsx';
import { remove } from './parts.tsx';

/** A longer list gets a box to narrow it. */
const MOST_SHOWN = 30;

export interface SpellsProps {
  who: Sorcerer;
  casting: Casting;
  elements: Record<string, string>;
}

function HangForm({ who, spell, casting }: SpellsProps & { spell: Spell }) {
  const places = placesOf(who).filter(({ held, slots }) => held.length < slots);
  const fields = useMemo(() => {
    const { lynchpins, forks, help, relationship, bonus, careful, circination } = casting.fields;
    const choices = Object.fromEntries(places.map(({ name }, index) => [`place-${index}`, name]));
    return {
      place: choice<string>({ label: 'Hang it in', choices }),
      ...{ lynchpins, relationship, forks, help, bonus },
      ...(spell.obKind === 'stat' && { 'stat-hours': casting.fields['stat-hours'] }),
      ...{ careful, circination },
      ...(who.traits.gift === 'hermitage' && { 'shared-element': casting.fields['shared-element'] }),
    };
  }, [String(places.map(({ id }) => id)), who.traits.gift]);
  if (places.length === 0) return <p>Every slot is full. Release a spell, or add a Matrix.</p>;
  return (
    <Form
      fields={fields}
      button={`Hang ${spell.name}`}
      preview={(options) => casting.describe(casting.prepare(who, spell, options)).text}
      onSubmit={(options) => {
        const hung = {
          matrix: places[Number(options.place.split('-')[1])]?.id ?? '',
          inputs: casting.prepare(who, spell, options),
        };
        return actOn(who, (draft) => {
          const current = stillThere(draft.spells, spell);
          checkCanHang(draft, current, hung.matrix);
          current.hung = hung;
          return `Hung ${spell.name}.`;
        });
      }}
    />
  );
}

function SpellRow(props: SpellsProps & { spell: Spell }) {
  const { who, spell, elements } = props;
  const facts = [
    `Ob ${spell.ob}`,
    spell.elements.map((id) => elements[id] ?? id).join(' + '),
    spell.ritual && 'ritual',
    spell.hung && 'hung',
  ];
  const forget = () =>
    actOn(who, ({ spells }) => {
      remove(spells, spell);
      return `Removed ${spell.name}.`;
    });
  const title = (
    <>
      <b>{spell.name}</b> <small>{facts.filter(Boolean).join(' · ')}</small>
    </>
  );
  return (
    <Fold title={title}>
      {spell.ritual && <p>A ritual can’t be hung.</p>}
      {spell.hung && <p>It is already hung, and a spell can’t be hung twice.</p>}
      {!spell.ritual && !spell.hung && <HangForm {...props} />}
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
