import { ATTRIBUTES, type Attributes } from './attributes.ts';
import type { EditionId } from './edition.ts';
import { evaluate, type Ratings, ratingsOf } from './formula.ts';
import type { Immunity } from './immunity.ts';
import { choiceFor, chosenVariant, optionalAllowance, type Pick, type SpiritChoices } from './picks.ts';
import type { AttackLine, HeldPower, Power } from './power.ts';
import { allAttacks, attackOf, poolOf, type SpiritAttack, type SpiritPool, soakOf } from './spirit-attacks.ts';
import { type SpiritDamage, type SpiritMonitor, spiritWounds } from './spirit-damage.ts';
import { SPIRIT_RULES } from './spirit-rules.ts';

/** Force × `perForce` + `add`. */
export interface Scaled {
  perForce: number;
  add: number;
}

/** An initiative as a stat block prints it: with dice to add, or in SR4 with passes. */
export interface PrintedInitiative extends Scaled {
  dice?: number;
  passes?: number;
}

/** One edition's spirit type, as plain data that survives JSON. */
export interface SpiritType {
  edition: EditionId;
  /** Unique within its edition, as in fire. */
  id: string;
  /** As in Fire. */
  name: string;
  /** As in Spirit of fire. */
  title: string;
  link: string;
  /** An SVG path, stroked on a 32 × 32 grid. */
  sigil: string;
  /** What each attribute adds to Force. */
  attributes: Attributes;
  initiative: PrintedInitiative;
  astralInitiative: PrintedInitiative;
  /** As printed, in the edition that has one. */
  defenseRating?: Scaled;
  actions?: { major: number; minor: number };
  /** Words in which each formula stands in braces. */
  movement: string;
  /** Where its stat block prints an unarmed attack of its own. */
  unarmed?: Partial<AttackLine>;
  skills: string[];
  weaknesses: string[];
  /** Services that it adds to a successful summoning. */
  extraServices: number;
  powers: Power[];
  optional: Power[];
}

export interface Initiative {
  /** Before any dice. */
  score: number;
  dice: number;
  /** What the dice add to the score: their total, or their hits. */
  adds: 'total' | 'hits';
  /** How often it acts in a turn, where that is fixed. */
  passes?: number;
  /** What wounds have already taken off. */
  wounds?: number;
}

/** A spirit type at one Force, with its conjurer's picks. */
export interface Spirit {
  type: SpiritType;
  force: number;
  attributes: Attributes;
  /** Each is rated at its Force. */
  skills: string[];
  /** Every attribute and skill, and its wounds, for working out formulas. */
  ratings: Ratings;
  monitors: SpiritMonitor[];
  /** The dice that its wounds take. */
  wounds: number;
  initiative: Initiative;
  astralInitiative: Initiative;
  /** Those that only its edition has, such as Edge and limits, by name. */
  derived: Record<string, number>;
  /** As the book prints it. */
  defenseRating?: number;
  /** Without its Immunity, with it, and on the astral plane. */
  defenseRatings?: Record<'magic' | 'normal' | 'astral', number>;
  /** The first is its main attack. There is always at least the unarmed one. */
  attacks: SpiritAttack[];
  defense: Record<'ranged' | 'melee', SpiritPool>;
  /** Against an attack that gets past its Immunity. */
  soak: SpiritPool;
  /** Against a weapon with no AP. `immunityOf` gives it for any other. */
  immunity: Immunity;
  astral: { attack: SpiritAttack; defense: SpiritPool; soak: SpiritPool };
  /** Those of its type, then the optional ones that were picked. */
  powers: HeldPower[];
  /** How many optional powers it may take. */
  allowance: number;
}

function held(power: Power, picks: readonly Pick[], optional: boolean): HeldPower {
  return { ...power, optional, chosen: chosenVariant(power, choiceFor(picks, power.id)) };
}

/** Leaves out any pick that the type does not offer, and keeps those beyond its allowance: `pickFault` finds both. */
export function spiritOf(
  type: SpiritType,
  { force, optional, choices, extraPowers }: SpiritChoices,
  damage?: SpiritDamage,
): Spirit {
  const rules = SPIRIT_RULES[type.edition];
  const scale = ({ perForce, add }: Scaled) => force * perForce + add;
  const attributes = { ...type.attributes };
  for (const name of ATTRIBUTES) attributes[name] = Math.max(1, force + attributes[name]);
  const powers = [
    ...type.powers.map((power) => held(power, choices, false)),
    ...type.optional
      .filter(({ id }) => choiceFor(optional, id) !== undefined)
      .map((power) => held(power, optional, true)),
  ];
  const skills = [...type.skills, ...powers.flatMap(({ grantsSkill, chosen }) => (grantsSkill && chosen) || [])];
  const derived = rules.derived(force, attributes);
  const monitors = rules.monitors(attributes);
  const wounds = damage ? spiritWounds({ monitors }, damage) : 0;
  const ratings = ratingsOf(force, { ...attributes, ...derived, wounds }, skills, rules.skills);
  const pool = (formula: string) => poolOf(formula, ratings);
  const soak = (formula: string) => soakOf(formula, ratings);
  const { defense, defenseRatings, astral } = rules;
  return {
    type,
    force,
    attributes,
    skills,
    ratings,
    derived,
    monitors,
    wounds,
    initiative: rules.initiative(scale(type.initiative), type.initiative, wounds),
    astralInitiative: rules.initiative(scale(type.astralInitiative), type.astralInitiative, wounds),
    // Ruling sr6/lowest-defense-rating.
    defenseRating: type.defenseRating && Math.max(1, scale(type.defenseRating)),
    defenseRatings: defenseRatings && {
      magic: evaluate(defenseRatings.magic, ratings),
      normal: evaluate(defenseRatings.normal, ratings),
      astral: evaluate(defenseRatings.astral, ratings),
    },
    attacks: allAttacks(powers, attackOf('Unarmed', { ...rules.unarmed, ...type.unarmed }, ratings), ratings),
    defense: { ranged: pool(defense.ranged), melee: pool(defense.melee) },
    soak: soak('Body'),
    immunity: rules.immunity(force, attributes.body, 0),
    astral: {
      attack: attackOf('Astral attack', astral.attack, ratings),
      defense: pool(astral.defense),
      soak: soak('Willpower'),
    },
    powers,
    allowance: optionalAllowance(force, type.optional.length, extraPowers),
  };
}

/** A spirit's Immunity against a weapon with this AP, which SR6 does not have. */
export function immunityOf({ type, force, attributes }: Spirit, ap: number): Immunity {
  return SPIRIT_RULES[type.edition].immunity(force, attributes.body, ap);
}
