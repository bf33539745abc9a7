import { useMemo } from 'preact/hooks';
import { choice } from '~/islands/controls/choice.tsx';
import { hasFreeSlot } from '~/rules/burning-wheel/spell-list.ts';
import { Form } from '~/table/controls/forms.tsx';
import { stillThere } from '~/table/find.ts';
import { entriesOf } from '~/table/kept-inputs.ts';
import { actOn } from '~/table/session.ts';
import type { SpellsProps } from './casting.ts';
import { placesOf, type Spell } from './character.ts';
import { Prospects } from './Prospects.tsx';
import { checkCanHang } from './spells.ts';

export function HangForm({ who, spell, casting }: SpellsProps & { spell: Spell }) {
  // A place keeps its link value when another fills up, so that a choice never slides to its neighbour.
  const places = new Map(
    placesOf(who).flatMap((place, index) => (hasFreeSlot(who.spells, place) ? [[`place-${index}`, place]] : [])),
  );
  const fields = useMemo(() => {
    const { lynchpins, forks, help, relationship, bonus, careful, circination, heaven } = casting.fields;
    const choices = Object.fromEntries([...places].map(([value, { name }]) => [value, name]));
    return {
      place: { ...choice<string>({ label: 'Hang it in', choices }), allowed: 'a place with a free slot' },
      ...{ lynchpins, relationship, forks, help, bonus },
      ...(spell.obKind === 'stat' && { 'stat-hours': casting.fields['stat-hours'] }),
      'ley-line': casting.fields['ley-line'],
      'extra-ob': casting.fields['extra-ob'],
      ...{ careful, circination, heaven },
      ...(who.traits.gift === 'hermitage' && { 'shared-element': casting.fields['shared-element'] }),
    };
  }, [JSON.stringify([...places]), who.traits.gift]);
  if (places.size === 0) return <p>Every slot is full. Release a spell, or add a Matrix.</p>;
  const prepare = (options: object) =>
    casting.prepare(
      who,
      spell,
      Object.fromEntries(Object.entries(options).map(([name, value]) => [name, String(value)])),
    );
  return (
    <Form
      fields={fields}
      button={`Hang ${spell.name}`}
      preview={(options) => <Prospects casting={casting} entries={entriesOf(prepare(options))} />}
      onSubmit={(options) => {
        const hung = { matrix: places.get(options.place)?.id ?? '', casting: prepare(options) };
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
