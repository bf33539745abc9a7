// Every pool of a stat block, ready to roll, under the name that a link knows it by.
import { slug } from '~/islands/words.ts';
import type { Ratings } from '~/rules/shadowrun/formula.ts';
import type { Figure } from '~/rules/shadowrun/power.ts';
import type { Spirit } from '~/rules/shadowrun/spirit.ts';
import {
  attacksOf,
  diceLeft,
  figurePool,
  type SpiritAttack,
  type SpiritPool,
} from '~/rules/shadowrun/spirit-attacks.ts';
import type { Purpose } from '~/rules/shadowrun/spirit-roll.ts';
import type { Rollable, RollablePool } from './rollable.ts';

export type Placed = Rollable & { id: string };

export interface PlacedPool extends RollablePool {
  id: string;
  formula: string;
}

function placed(label: string, pool: SpiritPool, purpose: Purpose): PlacedPool {
  return { ...pool, id: slug(label.replace(/[()’]/g, '')), label, purpose, dice: diceLeft(pool) };
}

export function initiativePools({ initiative, astralInitiative }: Spirit): Placed[] {
  return Object.entries({ Initiative: initiative, 'Astral initiative': astralInitiative }).map(([label, one]) => ({
    id: slug(label),
    label,
    initiative: one,
    wounds: one.wounds,
  }));
}

export function attackPool({ name, pool }: SpiritAttack): PlacedPool | undefined {
  return pool && placed(name, pool, 'attack');
}

export function defensePools({ defense, soak, immunity, astral }: Spirit) {
  return {
    ranged: placed('Defence', defense.ranged, 'defense'),
    melee: placed('Melee defence', defense.melee, 'defense'),
    shielded: { ...placed('Soak', soak, 'soak'), dice: immunity.soakDice, automaticHits: immunity.automaticHits },
    bare: placed('Soak without Immunity', soak, 'soak'),
    astralAttack: attackPool(astral.attack),
    astralDefense: placed('Astral defence', astral.defense, 'defense'),
    astralSoak: placed('Astral soak', astral.soak, 'soak'),
  };
}

/** `power` is the title of the power that the figure belongs to. */
export function powerPool(power: string, figure: Figure, ratings: Ratings): PlacedPool | undefined {
  const pool = figurePool(figure, ratings);
  return pool && placed(`${power} (${figure.label})`, pool, figure.soaks ? 'soak' : 'test');
}

/** One of a spirit's pools, counting those of the optional powers that it has not taken. */
export function poolNamed(spirit: Spirit, id = ''): Placed | undefined {
  const { type, attacks, ratings } = spirit;
  return [
    ...initiativePools(spirit),
    ...attacks.map(attackPool),
    ...Object.values(defensePools(spirit)),
    ...[...type.powers, ...type.optional].flatMap((power) => [
      ...attacksOf(power, ratings).map(attackPool),
      ...power.figures.map((figure) => powerPool(power.title, figure, ratings)),
    ]),
  ].find((pool) => pool?.id === slug(id));
}
