// Everything that a spirit's row can roll.
import type { ComponentChildren } from 'preact';
import { capitalise } from '~/islands/words.ts';
import { attackNow, type Fighter, type Use } from '~/rules/shadowrun/fighter.ts';
import { forVariant } from '~/rules/shadowrun/power.ts';
import { figurePool, type SpiritAttack, type SpiritPool } from '~/rules/shadowrun/spirit-attacks.ts';
import type { Purpose } from '~/rules/shadowrun/spirit-roll.ts';
import { attackInBrief, attackName, immunitySentence } from '../../spirits/fight-words.ts';
import { Worked } from '../../spirits/stat-block/Figures.tsx';
import { powerLink } from '../../spirits/stat-block/power-link.ts';

export interface RowPool {
  /** No other pool of the spirit has it. */
  label: string;
  pool: SpiritPool;
  use: Use;
  automaticHits?: number;
  /** An attack's base damage, as in 6P. */
  damage?: string;
  /** What to know once it is rolled. */
  note?: ComponentChildren;
}

export const PURPOSES: Record<Use, Purpose> = {
  melee: 'attack',
  ranged: 'attack',
  power: 'test',
  defense: 'defense',
  'astral-defense': 'defense',
  soak: 'soak',
};

function attackPools(fighter: Fighter, attacks: readonly SpiritAttack[]): RowPool[] {
  const brief = (attack: SpiritAttack) => attackInBrief(attackNow(fighter, attack));
  return attacks.flatMap((attack) => {
    const { name, pool, melee, against, withAura } = attack;
    const aura = withAura ? ` With its ${withAura.name}: ${brief(withAura)}.` : '';
    const note = `${attackName(attack)}${against ? `, against ${against}` : ''}: ${brief(attack)}.${aura}`;
    const damage = attack.toxin ? undefined : attack.damage + capitalise(attack.damageType ?? '').charAt(0);
    return pool ? { label: name, pool, use: melee ? 'melee' : 'ranged', damage, note } : [];
  });
}

function powerPools({ spirit }: Fighter): RowPool[] {
  const { powers, ratings } = spirit;
  return powers.flatMap((power) => {
    const { title, attacks, figures, chosen, variant } = power;
    const rolled = forVariant(figures, chosen ?? variant).filter(({ pool }) => pool);
    return rolled.flatMap((figure) => {
      const pool = figurePool(figure, ratings);
      const label = rolled.length > 1 || attacks?.length ? `${title} (${figure.label})` : title;
      const note = (
        <>
          <a href={powerLink(spirit, power)}>{title}</a> · {figure.label}: {figure.pool}{' '}
          <Worked text={figure.text ?? ''} ratings={ratings} />
        </>
      );
      return pool ? { label, pool, use: figure.soaks ? 'soak' : 'power', note } : [];
    });
  });
}

/** The `main` ones are always in view. */
export function poolsOf(fighter: Fighter): Record<'main' | 'others', RowPool[]> {
  const { spirit } = fighter;
  const { attacks, defense, soak, astral, immunity, defenseRatings: ratings } = spirit;
  const rated =
    ratings && `Defense Rating ${ratings.normal} against normal weapons, and ${ratings.magic} against magic.`;
  const inMelee: RowPool[] = [{ label: 'Melee def.', pool: defense.melee, use: 'defense' }];
  const strikes = attackPools(fighter, attacks);
  return {
    main: [
      ...strikes.slice(0, 1),
      { label: 'Defence', pool: defense.ranged, use: 'defense', note: rated },
      ...(defense.melee.formula === defense.ranged.formula ? [] : inMelee),
      {
        label: 'Soak',
        pool: { ...soak, dice: immunity.soakDice },
        use: 'soak',
        automaticHits: immunity.automaticHits,
        note: `With its Immunity. ${immunitySentence(spirit)}`,
      },
    ],
    others: [
      ...strikes.slice(1),
      ...powerPools(fighter),
      { label: 'Soak without Immunity', pool: soak, use: 'soak' },
      ...attackPools(fighter, [astral.attack]),
      { label: 'Astral defence', pool: astral.defense, use: 'astral-defense' },
      { label: 'Astral soak', pool: astral.soak, use: 'soak' },
    ],
  };
}
