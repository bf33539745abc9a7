import { evaluate, type Ratings } from './formula.ts';
import { sameName } from './picks.ts';
import { type AttackLine, type Figure, forVariant, type HeldPower, type Power } from './power.ts';
import type { DamageType } from './spirit-damage.ts';

/** Dice that a spirit rolls. */
export interface SpiritPool {
  /** Before wounds. `diceLeft` takes them off. */
  dice: number;
  wounds?: number;
  /** As in Close Combat + Agility. */
  formula: string;
  /** The most hits that count, in SR5. */
  limit?: number;
  /** What the limit is called, where it may be set lower than that. */
  chosenLimit?: string;
  /** It resists damage, so wounds take nothing from it. */
  soaks?: boolean;
}

/** The change to the target's armor: a number, half of it, or all of it. */
export type ArmorPenetration = number | 'half' | 'all';

export const RANGE_BANDS = ['Close', 'Near', 'Medium', 'Far', 'Extreme'] as const;

/** One way in which a spirit attacks, worked out at its Force. */
export interface SpiritAttack {
  name: string;
  /** The id of the power that it comes from, if any. */
  power?: string;
  element?: string;
  melee: boolean;
  /** Absent where the rules give no attack roll. */
  pool?: SpiritPool;
  /** What the target rolls. */
  against?: string;
  /** The base Damage Value, or a toxin's Power. */
  damage: number;
  /** As in Magic × 2. */
  damageFormula: string;
  /** Absent where the attacker chooses, or no source says. */
  damageType?: DamageType;
  toxin: boolean;
  /** SR6's Attack Ratings in the order of RANGE_BANDS, as far as the attack reaches. */
  ratings?: number[];
  ap?: ArmorPenetration;
  statuses: string[];
  /** The same attack with the spirit's aura on top (rulings sr6/aura-on-top and sr5/aura-on-top). */
  withAura?: SpiritAttack;
}

export function poolOf(formula: string, ratings: Ratings, limit?: string): SpiritPool {
  return {
    formula,
    dice: evaluate(formula, ratings),
    wounds: ratings.get('wounds'),
    limit: limit ? evaluate(limit, ratings) : undefined,
  };
}

export function soakOf(formula: string, ratings: Ratings): SpiritPool {
  return { formula, dice: evaluate(formula, ratings), soaks: true };
}

export const diceLeft = ({ dice, wounds = 0 }: SpiritPool) => Math.max(0, dice - wounds);

/** The pool of one of a power's figures, if it has one. */
export function figurePool({ pool, soaks, limit }: Figure, ratings: Ratings): SpiritPool | undefined {
  if (!pool) return undefined;
  return soaks ? soakOf(pool, ratings) : { ...poolOf(pool, ratings, limit?.most), chosenLimit: limit?.label };
}

function penetration(ap: string | undefined, ratings: Ratings): ArmorPenetration | undefined {
  return ap === undefined || ap === 'half' || ap === 'all' ? ap : evaluate(ap, ratings);
}

export function attackOf(name: string, line: AttackLine, ratings: Ratings): SpiritAttack {
  const { melee = false, toxin = false, against, damageType, statuses = [] } = line;
  return {
    ...{ name, melee, toxin, against, damageType, statuses },
    pool: line.pool ? poolOf(line.pool, ratings, line.limit) : undefined,
    damage: evaluate(line.damage, ratings),
    damageFormula: line.damage,
    // A band rated 0 or less is out of reach.
    ratings: line.ratings?.map((rating) => evaluate(rating, ratings)).filter((rating) => rating > 0),
    ap: penetration(line.ap, ratings),
  };
}

type Variant = Power & { chosen?: string };

function elementOf({ chosen, variant, elements }: Variant): Partial<SpiritAttack> {
  if (!elements) return {};
  const element = chosen ?? variant;
  const statuses = Object.entries(elements).flatMap(([name, status]) => (sameName(name, element ?? '') ? status : []));
  return { element, statuses };
}

/** The attacks that one power gives. */
export function attacksOf(power: Variant, ratings: Ratings): SpiritAttack[] {
  return forVariant(power.attacks ?? [], power.chosen ?? power.variant).map((line) => {
    const attack = attackOf(power.title, line, ratings);
    const { element, statuses = [] } = elementOf(power);
    return { ...attack, power: power.id, element, statuses: [...attack.statuses, ...statuses] };
  });
}

function withAura(attack: SpiritAttack, power: HeldPower | undefined, ratings: Ratings): SpiritAttack {
  if (!attack.melee || !power?.aura) return attack;
  const { damage, rating = '0', ap } = power.aura;
  const { element, statuses = [] } = elementOf(power);
  const boosted: SpiritAttack = {
    ...attack,
    name: power.title,
    element,
    damage: attack.damage + evaluate(damage, ratings),
    damageFormula: `${attack.damageFormula} + ${damage}`,
    ratings: attack.ratings?.map((base) => base + evaluate(rating, ratings)),
    ap: attack.ap === 'all' ? 'all' : penetration(ap, ratings),
    statuses: [...new Set([...attack.statuses, ...statuses])],
  };
  return { ...attack, withAura: boosted };
}

/** All of a spirit's attacks: those of its powers, the hardest first and toxins last, and then its bare hands. */
export function allAttacks(powers: readonly HeldPower[], unarmed: SpiritAttack, ratings: Ratings): SpiritAttack[] {
  const aura = powers.find((power) => power.aura);
  const fromPowers = powers
    .flatMap((power) => attacksOf(power, ratings))
    .sort((a, b) => Number(a.toxin) - Number(b.toxin) || b.damage - a.damage);
  return [...fromPowers, unarmed].map((attack) => withAura(attack, aura, ratings));
}
