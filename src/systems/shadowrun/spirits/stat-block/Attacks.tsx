import type { SpiritAttack } from '~/rules/shadowrun/spirit-attacks.ts';
import { DicePool } from '../DicePool.tsx';
import { attackDetails, attackInBrief, attackName, damageWords } from '../fight-words.ts';
import { attackPool } from '../roller/pools.ts';
import { type Rolls, Tray } from '../roller/Tray.tsx';
import { Working } from './Figures.tsx';

/** Where each status is explained, by its name. */
export type StatusLinks = Record<string, string>;

export const withStatusLinks = (text: string, statuses: StatusLinks) =>
  text.split(/\b/).map((word) => (statuses[word] ? <a href={statuses[word]}>{word}</a> : word));

interface Options {
  rolls?: Rolls;
  statuses?: StatusLinks;
  /** Adds the formula of the damage. */
  explained?: boolean;
}

function AttackRow({ attack, explained, rolls, statuses = {} }: Options & { attack: SpiritAttack }) {
  const { melee, pool, against, withAura } = attack;
  const rolled = attackPool(attack);
  const linked = (text: string) => withStatusLinks(text, statuses);
  return (
    <li>
      <p class="strike">
        <strong>{attackName(attack)}</strong>
        {rolled ? <DicePool pool={rolled} rolls={rolls} /> : <span>no roll</span>}
        <b>{damageWords(attack)}</b>
      </p>
      <p>
        {linked([melee ? 'Melee' : 'Ranged', ...attackDetails(attack)].join('; '))}.
        {pool && <Working of={[pool.formula, against].filter(Boolean).join(' vs ')} />}
      </p>
      {explained && (
        <p>
          Its {attack.toxin ? 'Power' : 'base damage'} is {attack.damageFormula}.
        </p>
      )}
      {withAura && (
        <p class="aura">
          With its {withAura.name}: {linked(attackInBrief(withAura))}.
        </p>
      )}
      <Tray pools={[rolled]} rolls={rolls} />
    </li>
  );
}

export function Attacks({ attacks, ...options }: Options & { attacks: readonly SpiritAttack[] }) {
  if (attacks.length === 0) return null;
  return (
    <ul class="attacks">
      {attacks.map((attack) => (
        <AttackRow key={attack.name} attack={attack} {...options} />
      ))}
    </ul>
  );
}
