import { useState } from 'preact/hooks';
import { BASE } from '~/browser/base.ts';
import { whole } from '~/islands/controls/whole.tsx';
import { type Entries, Refusal } from '~/islands/fields.ts';
import { Inputs } from '~/islands/Inputs.tsx';
import { mostMatrixSlots } from '~/rules/burning-wheel/numbers.ts';
import { heldIn } from '~/rules/burning-wheel/spell-list.ts';
import { type CardActions, Cards } from '~/table/controls/Cards.tsx';
import { Editor } from '~/table/controls/Editor.tsx';
import { Button, Fold, Form, nameField } from '~/table/controls/forms.tsx';
import { remove, stillThere } from '~/table/find.ts';
import { newId } from '~/table/schema.ts';
import { actOn } from '~/table/session.ts';
import { ownDiceLink, type SpellsProps } from './casting.ts';
import { placesOf, type Sorcerer, type Spell } from './character.ts';
import { Prospects } from './Prospects.tsx';

const matrixFields = {
  name: nameField('Matrix name'),
  slots: whole({ label: 'Slots', min: 1, max: mostMatrixSlots, example: 1 }),
};

function HungSpell({ who, spell, casting, here }: SpellsProps & { spell: Spell; here: CardActions<Sorcerer> }) {
  const [choices, setChoices] = useState<Entries>({});
  const inputs = { ...casting.releaseInputs(who, spell), ...choices };
  const { ob, failure, 'tax-forte': taxForte } = casting.fields;
  const hung = ({ spells }: Sorcerer) => spells.filter((known) => known.hung);
  // While the Ob in its box is refused, a release would go ahead at the last good one.
  const [refused, setRefused] = useState(false);
  return (
    <section class="item" aria-label={spell.name}>
      <b>{spell.name}</b>
      <p class="note">
        <Prospects casting={casting} entries={inputs} />
      </p>
      {/* Only now is the target known (ruling bw/stat-ob). */}
      {spell.obKind !== 'fixed' && (
        <Editor
          who={who}
          about={spell.name}
          fields={{ ob }}
          valuesIn={(character) => stillThere(hung(character), spell).hung?.casting ?? {}}
          onRefused={setRefused}
        />
      )}
      <Inputs
        prefix={spell.id}
        fields={Object.entries({ failure, 'tax-forte': taxForte })}
        entries={inputs}
        change={(patch) => setChoices({ ...choices, ...patch })}
      />
      <button
        type="button"
        class="primary"
        disabled={refused}
        onClick={() => here.act(casting.release(who, spell, choices))}
      >
        Release
      </button>
      <p class="links">
        <a href={ownDiceLink('bw-cast', inputs)}>Release with artha, penalties or my own dice</a>
        <a href={`${BASE}/bw/failed-castings/`}>What does each failure do?</a>
      </p>
    </section>
  );
}

export function HungSpells(props: SpellsProps) {
  const { who } = props;
  const discard = ({ matrices, spells }: Sorcerer, matrix: { id: string; name: string }) => {
    if (heldIn(spells, matrix.id).length > 0)
      throw new Refusal(`${matrix.name} still holds a spell. Release it first.`);
    remove(matrices, matrix);
    return `Removed ${matrix.name}.`;
  };
  const add = (matrix: { name: string; slots: number }) =>
    actOn(who, ({ matrices }) => {
      matrices.push({ id: newId(), ...matrix });
      return `Added ${matrix.name}.`;
    });
  return (
    <>
      <h3>Hung spells</h3>
      <Cards who={who} items={placesOf(who)}>
        {(place, atPlace) => {
          const held = heldIn(who.spells, place.id);
          return (
            <div>
              <div class="row">
                <h4>
                  {place.name}: {held.length} of {place.slots}
                </h4>
                {place.id && <Button onClick={() => atPlace.actOn((draft) => discard(draft, place))}>Remove</Button>}
              </div>
              <Cards who={who} items={held}>
                {(spell, here) => <HungSpell {...props} spell={spell} here={here} />}
              </Cards>
            </div>
          );
        }}
      </Cards>
      <Fold title="Add a Matrix">
        <Form fields={matrixFields} button="Add the Matrix" onSubmit={add} />
      </Fold>
    </>
  );
}
