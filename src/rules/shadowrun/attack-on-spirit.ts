import { atLeast, chanceThat, type Distribution, gather } from '../dice/distribution.ts';
import { attackLands } from './attack-lands.ts';
import { EDITIONS } from './editions.ts';
import type { Immunity } from './immunity.ts';
import { hitOdds, type Pool, poolIn } from './pool.ts';
import { immunityOf, type Spirit } from './spirit.ts';
import { type DamageType, isDisrupted, type SpiritDamage, spiritWounds } from './spirit-damage.ts';
import { SPIRIT_RULES } from './spirit-rules.ts';

/** A weapon or a power, aimed at a materialized spirit. */
export interface Attack {
  /** The base Damage Value. */
  dv: number;
  damageType: DamageType;
  ap?: number;
  melee?: boolean;
  /** It is magical or the spirit's allergen, so the Immunity does not apply. */
  bypass?: boolean;
}

export interface Target {
  spirit: Spirit;
  /** The boxes that it has already taken. */
  damage: SpiritDamage;
  /** Dice that its statuses, or anything else but wounds, add to each of its pools. */
  modifiers?: { defense?: number; soak?: number };
}

/** An attack, as far as the soak test. */
export interface Strike {
  hit: boolean;
  netHits: number;
  /** 0 for a miss. */
  modifiedDv: number;
  /** It hit too lightly to get through the Immunity, so there is no soak test. */
  stopped: boolean;
  /** What the soak dice have to remove, once the automatic hits are off. */
  toSoak: number;
}

export interface AttackOutcome extends Strike {
  /** Not capped by the monitor. */
  boxes: number;
  /** All the boxes on the spirit afterwards. */
  damage: SpiritDamage;
  disrupted: boolean;
  prone: boolean;
}

export interface AttackOdds {
  hit: number;
  hurt: number;
  disrupted: number;
  boxes: Distribution;
}

const poolFor = ({ type }: Spirit, dice: number) => poolIn(EDITIONS[type.edition], dice);

/** Wounds lower its defence and never its soak (ruling sr6/attack-on-a-spirit). */
export function defensePool({ melee }: Attack, { spirit, damage, modifiers }: Target): Pool {
  const { dice } = spirit.defense[melee ? 'melee' : 'ranged'];
  return poolFor(spirit, dice - spiritWounds(spirit, damage) + (modifiers?.defense ?? 0));
}

/** What is left of the Immunity against this attack. */
export function immunityAgainst({ ap = 0, bypass }: Attack, { spirit }: Target): Immunity {
  return bypass ? { rating: 0, automaticHits: 0, soakDice: spirit.soak.dice, harmless: 0 } : immunityOf(spirit, ap);
}

export function soakPool(attack: Attack, target: Target): Pool {
  return poolFor(target.spirit, immunityAgainst(attack, target).soakDice + (target.modifiers?.soak ?? 0));
}

/** `hits` are those that count, after any limit. */
export function strike(attack: Attack, target: Target, hits: number, defenseHits: number): Strike {
  const hit = attackLands(target.spirit.type.edition, hits, defenseHits);
  if (!hit) return { hit, netHits: 0, modifiedDv: 0, stopped: false, toSoak: 0 };
  const netHits = hits - defenseHits;
  const modifiedDv = attack.dv + netHits;
  const { harmless, automaticHits } = immunityAgainst(attack, target);
  const stopped = modifiedDv <= harmless;
  return { hit, netHits, modifiedDv, stopped, toSoak: stopped ? 0 : modifiedDv - automaticHits };
}

const afterSoak = (toSoak: number, soakHits: number) => Math.max(0, toSoak - soakHits);

function damaged({ damageType }: Attack, { damage }: Target, boxes: number): SpiritDamage {
  return { ...damage, [damageType]: damage[damageType] + boxes };
}

/** One attack, from the hits of its three rolls. The soak's are ignored where `strike` leaves nothing to soak. */
export function resolveAttack(
  attack: Attack,
  target: Target,
  hits: Record<'attack' | 'defense' | 'soak', number>,
): AttackOutcome {
  const { spirit } = target;
  const struck = strike(attack, target, hits.attack, hits.defense);
  const boxes = afterSoak(struck.toSoak, hits.soak);
  const damage = damaged(attack, target, boxes);
  const disrupted = isDisrupted(spirit, damage);
  const prone = SPIRIT_RULES[spirit.type.edition].knocksProne && !disrupted && boxes > spirit.attributes.body;
  return { ...struck, boxes, damage, disrupted, prone };
}

/** The exact odds of an attack that is rolled with `pool`. */
export function attackOdds(pool: Pool, attack: Attack, target: Target): AttackOdds {
  const defense = hitOdds(defensePool(attack, target));
  const landed: number[] = [];
  const toSoak: number[] = [];
  hitOdds(pool).forEach((weight, hits) => {
    defense.forEach((share, defenseHits) => {
      const struck = strike(attack, target, hits, defenseHits);
      gather(landed, Number(struck.hit), weight * share);
      gather(toSoak, struck.toSoak, weight * share);
    });
  });
  const soak = hitOdds(soakPool(attack, target));
  const boxes: number[] = [];
  toSoak.forEach((weight, left) => {
    soak.forEach((share, soakHits) => {
      gather(boxes, afterSoak(left, soakHits), weight * share);
    });
  });
  return {
    hit: atLeast(landed, 1),
    hurt: atLeast(boxes, 1),
    disrupted: chanceThat(boxes, (taken) => isDisrupted(target.spirit, damaged(attack, target, taken))),
    boxes,
  };
}
