import { useMemo } from 'preact/hooks';
import { choice } from '~/islands/controls/choice.tsx';
import { toggle } from '~/islands/controls/toggle.tsx';
import { whole } from '~/islands/controls/whole.tsx';
import type { Field, Values } from '~/islands/fields.ts';
import { circumstancesFor, type Fighter, KNOCKED_DOWN, takeAttack } from '~/rules/shadowrun/fighter.ts';
import { Form, orUnknown } from '~/table/controls/forms.tsx';
import { act } from '~/table/session.ts';
import { d6 } from '../../spirits/roller/rollable.ts';
import { heldNow } from './held.ts';
import type { SpiritProps } from './SpiritRow.tsx';
import { inflict } from './Statuses.tsx';
import { useInView } from './use-in-view.ts';
import { blowWords, CIRCUMSTANCES } from './words.ts';

/** It starts empty, because an example would pass for the attacker's number. */
const required = (label: string, min: number, max: number): Field<number> => ({
  ...whole({ label, min, max, example: min }),
  initial: '',
});

const ATTACK = {
  hits: required('Attacker’s hits', 0, 60),
  dv: required('Damage Value', 1, 40),
  damageType: choice({ label: 'Damage', choices: { physical: 'Physical', stun: 'Stun' } }),
};

const OWN_DICE = {
  defense: orUnknown(required('Its defence hits', 0, 99)),
  soak: orUnknown(required('Its soak hits', 0, 99)),
};

function fieldsFor(fighter: Fighter, circumstances: (keyof typeof CIRCUMSTANCES)[]) {
  const { attacks, defense } = fighter.spirit;
  return {
    ...ATTACK,
    ...(attacks.some(({ ap }) => ap !== undefined) && { ap: whole({ label: 'AP', min: -30, max: 10 }) }),
    ...(defense.melee.formula !== defense.ranged.formula && { melee: toggle({ label: 'In melee' }) }),
    bypass: toggle({ label: 'Magical, or its allergen' }),
    ...Object.fromEntries(circumstances.map((name) => [name, toggle({ label: CIRCUMSTANCES[name] })])),
    ...OWN_DICE,
  };
}

type Entered = Values<typeof ATTACK & typeof OWN_DICE> &
  Partial<Record<'ap' | 'melee' | 'bypass' | keyof typeof CIRCUMSTANCES, number>>;

/** An attack on the spirit, from the attacker's hits to the boxes that it marks. */
export function HitForm({ member, fighter, close }: SpiritProps & { close(): void }) {
  const circumstances = circumstancesFor(fighter, ['defense', 'soak']);
  const fields = useMemo(() => fieldsFor(fighter, circumstances), [circumstances.join()]);

  function resolve({ hits, dv, damageType, ap, defense, soak, ...ticks }: Entered): boolean {
    const ticked = Object.fromEntries(Object.entries(ticks).map(([name, tick]) => [name, tick === 1]));
    const blow = takeAttack(fighter, { dv, damageType, ap, ...ticked }, { attack: hits, defense, soak }, d6);
    const done = act((table) => {
      const { spirit } = heldNow(table, member);
      spirit.damage[damageType] += blow.boxes;
      if (blow.prone) inflict(spirit, { id: KNOCKED_DOWN, rating: null, roundsLeft: null });
      return blowWords(member.name, blow);
    });
    if (done) close();
    return done;
  }

  return (
    <div class="tray" ref={useInView()}>
      <Form fields={fields as typeof ATTACK & typeof OWN_DICE} button="Resolve the attack" onSubmit={resolve} />
      <p class="note">
        Give the weapon’s base Damage Value: net hits and the Immunity are counted for you. Leave its hits empty, and
        they are rolled.
      </p>
    </div>
  );
}
