import { useMemo } from 'preact/hooks';
import { choice } from '~/islands/controls/choice.tsx';
import { checkCanHang, placesOf, type Spell } from '../games/burning-wheel.ts';
import { stillThere } from '../games/index.ts';
import { actOn } from '../session.ts';
import type { SpellsProps } from './casting.tsx';
import { Form } from './forms.tsx';

export function HangForm({ who, spell, casting }: SpellsProps & { spell: Spell }) {
  const places = placesOf(who).filter(({ held, slots }) => held.length < slots);
  const fields = useMemo(() => {
    const { lynchpins, forks, help, relationship, bonus, careful, circination, heaven } = casting.fields;
    const choices = Object.fromEntries(places.map(({ name }, index) => [`place-${index}`, name]));
    return {
      place: choice<string>({ label: 'Hang it in', choices }),
      ...{ lynchpins, relationship, forks, help, bonus },
      ...(spell.obKind === 'stat' && { 'stat-hours': casting.fields['stat-hours'] }),
      'ley-line': casting.fields['ley-line'],
      'extra-ob': casting.fields['extra-ob'],
      ...{ careful, circination, heaven },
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
