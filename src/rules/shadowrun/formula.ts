/** Every rating that a formula may name, in lower case. */
export type Ratings = ReadonlyMap<string, number>;

/** Marks a formula inside a sentence: "Deals {Magic + 2} Stun". Splitting on it puts the formulas at the odd places. */
export const EMBEDDED_FORMULA = /\{(.*?)\}/;

/** "Sorcery (Spellcasting)" is the skill Sorcery. */
export function withoutSpecialization(skill: string): string {
  return skill.replace(/\s*\(.*/, '');
}

/** A spirit's skills are at Force, and the others of its edition at 0. */
export function ratingsOf(
  force: number,
  attributes: Record<string, number>,
  skills: readonly string[],
  allSkills: readonly string[],
): Ratings {
  const known = skills.map(withoutSpecialization);
  return new Map([
    ...Object.entries({ ...attributes, force, magic: force, essence: force }).map(
      ([name, rating]) => [name.toLowerCase(), rating] as const,
    ),
    ...allSkills.map((skill) => [skill.toLowerCase(), known.includes(skill) ? force : 0] as const),
  ]);
}

type Worth = (ratings: Ratings) => number;

function readTerm(text: string): Worth {
  const term = text.trim();
  const [, first, second] = /^higher of (.+) and (.+)$/.exec(term) ?? [];
  if (first && second) {
    const [one, other] = [readTerm(first), readTerm(second)];
    return (ratings) => Math.max(one(ratings), other(ratings));
  }
  const [, base, sign, by] = /^(.+)([×*÷/])\s*([1-9]\d*)$/.exec(term) ?? [];
  if (base && sign) {
    const worth = readTerm(base);
    return (ratings) => ('×*'.includes(sign) ? worth(ratings) * Number(by) : Math.ceil(worth(ratings) / Number(by)));
  }
  return /^\d+$/.test(term) ? () => Number(term) : (ratings) => ratings.get(term) ?? Number.NaN;
}

/** A chart of every Force works out the same few formulas hundreds of times, so each is read once. */
const termsByFormula = new Map<string, [sign: number, worth: Worth][]>();

/**
 * Adds and subtracts terms such as `Magic`, `2`, `Magic × 5`, `Force ÷ 2` or `higher of Intuition and Charisma`.
 * Division rounds up (ruling sr6/rounding-halves). Anything else gives NaN.
 */
export function evaluate(formula: string, ratings: Ratings): number {
  const terms =
    termsByFormula.get(formula) ??
    formula
      .toLowerCase()
      .split(/(?=[+−-])/)
      .map((term): [number, Worth] => [/^[−-]/.test(term) ? -1 : 1, readTerm(term.replace(/^[+−-]/, ''))]);
  termsByFormula.set(formula, terms);
  return terms.reduce((sum, [sign, worth]) => sum + sign * worth(ratings), 0);
}
