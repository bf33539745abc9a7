import { useState } from 'preact/hooks';
import { count } from '~/islands/words.ts';
import { hoursBetweenTaxes } from '~/rules/burning-wheel/mind.ts';
import { sustainingOb } from '~/rules/burning-wheel/spell-list.ts';
import { type CardActions, Cards } from '~/table/controls/Cards.tsx';
import { Editor } from '~/table/controls/Editor.tsx';
import { Button } from '~/table/controls/forms.tsx';
import { stillThere } from '~/table/find.ts';
import { exponent } from '../calculators/shared/rolls.ts';
import { ownDiceLink, type SpellsProps, sustainingInputs } from './casting.ts';
import type { Sorcerer, Spell } from './character.ts';
import { checkCanSustain } from './spells.ts';

const obFields = { ob: exponent('Cast at Ob', 1) };

const sustainedOf = ({ spells }: Sorcerer) => spells.filter(({ sustained }) => sustained);

function SustainedSpell({ who, casting, spell, here }: SpellsProps & { spell: Spell; here: CardActions<Sorcerer> }) {
  const inMind = spell.sustained?.in === 'mind';
  const [refused, setRefused] = useState(false);
  const mine = (character: Sorcerer) => stillThere(sustainedOf(character), spell);
  const change = (draft: Sorcerer, patch: Partial<Spell['sustained']>) =>
    void Object.assign(mine(draft).sustained ?? {}, patch);
  const move = (draft: Sorcerer) => {
    if (!inMind) checkCanSustain(draft, spell);
    change(draft, { in: inMind ? 'sustainer' : 'mind' });
    return `${spell.name} is ${inMind ? 'in its Sustainer' : 'back in your mind'}.`;
  };
  const end = (draft: Sorcerer) => {
    mine(draft).sustained = null;
    return `${spell.name} ends.`;
  };
  const upkeep = `Tax test at Ob ${sustainingOb(spell)} every ${count(hoursBetweenTaxes(who.traits.forte), 'hour')}`;
  return (
    <section class="item" aria-label={`Sustaining ${spell.name}`}>
      <b>{spell.name}</b> <small>{inMind ? upkeep : 'In its Sustainer'}</small>
      {spell.obKind !== 'fixed' && (
        <Editor
          who={who}
          about={spell.name}
          fields={obFields}
          valuesIn={(character) => ({ ob: sustainingOb(mine(character)) })}
          store={(draft, _, ob: number) => change(draft, { ob })}
          onRefused={setRefused}
        />
      )}
      {spell.sustained?.ob === null && (
        <p class="note">Your table did not keep the Ob that you cast it at, so this is its listed Ob. Check it.</p>
      )}
      <p class="row">
        {inMind && !refused && (
          <Button onClick={() => here.act(casting.testSustaining(who, spell, 'tax'))}>Roll Tax</Button>
        )}
        {inMind && !refused && (
          <Button onClick={() => here.act(casting.testSustaining(who, spell, 'hold'))}>Roll to hold on</Button>
        )}
        <Button onClick={() => here.actOn(move)}>{inMind ? 'To Sustainer' : 'To mind'}</Button>
        <Button onClick={() => here.actOn(end)}>End</Button>
      </p>
      {inMind && !refused && (
        <p class="note">
          <a href={ownDiceLink('bw-sustain', sustainingInputs(spell))}>Test it with my own dice</a>
        </p>
      )}
    </section>
  );
}

export function SustainedSpells(props: SpellsProps) {
  const spells = sustainedOf(props.who);
  return (
    <>
      {spells.length > 0 && <h3>Sustained spells</h3>}
      <Cards who={props.who} items={spells}>
        {(spell, here) => <SustainedSpell {...props} spell={spell} here={here} />}
      </Cards>
    </>
  );
}
