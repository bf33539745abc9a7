import { forVariant, type Power } from '~/rules/shadowrun/power.ts';
import type { Spirit } from '~/rules/shadowrun/spirit.ts';
import { attacksOf, type SpiritAttack } from '~/rules/shadowrun/spirit-attacks.ts';
import { DicePool } from './DicePool.tsx';
import { attackInBrief } from './fight-words.ts';
import { attackPool, powerPool } from './roller/pools.ts';
import { type Rolls, Tray } from './roller/Tray.tsx';
import { FigureText } from './stat-block/Figures.tsx';
import { variantOf } from './stat-block/PowerRow.tsx';

interface Props {
  spirit: Spirit;
  /** Some of its powers, or those that it might take. Left out, all that it has. */
  powers?: readonly (Power & { chosen?: string })[];
  /** Its attacks are shown elsewhere. */
  withoutAttacks?: boolean;
  rolls?: Rolls;
  class?: string;
}

function AttackDice({ attack, rolls }: { attack: SpiritAttack; rolls?: Rolls }) {
  const pool = attackPool(attack);
  return pool ? (
    <>
      <DicePool pool={pool} rolls={rolls} />
      {'; '}
    </>
  ) : null;
}

/** A line for each power: its name and its numbers, without what it does. */
export function PowersInBrief({ spirit, powers = spirit.powers, withoutAttacks, rolls, class: look = '' }: Props) {
  const { ratings } = spirit;
  return (
    <ul class={`brief ${look}`}>
      {powers.map((power) => {
        const variant = variantOf(power, power.chosen);
        const attacks = withoutAttacks ? [] : attacksOf(power, ratings);
        const figures = forVariant(power.figures, power.chosen ?? power.variant);
        const pools = [...attacks.map(attackPool), ...figures.map((figure) => powerPool(power.title, figure, ratings))];
        return (
          <li key={power.id + variant}>
            <a href={power.link}>{power.title}</a>
            {variant && ` (${variant})`}
            {attacks.map((attack) => (
              <span key={attack.name}>
                {' · Attack: '}
                <AttackDice attack={attack} rolls={rolls} />
                {attackInBrief(attack)}
              </span>
            ))}
            {figures.map((figure) => (
              <span key={figure.label}>
                {' · '}
                {figure.label}: <FigureText figure={figure} ratings={ratings} power={power.title} rolls={rolls} />
              </span>
            ))}
            <Tray pools={pools} rolls={rolls} />
          </li>
        );
      })}
    </ul>
  );
}
