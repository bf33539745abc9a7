import type { CollectionEntry } from 'astro:content';
import { linkTo, nameOf } from '~/content/addresses.ts';
import { ContentMistake } from '~/content/mistake.ts';
import { capitalise } from '~/islands/words.ts';
import { EMBEDDED_FORMULA, evaluate } from '~/rules/shadowrun/formula.ts';
import type { AttackLine, Figure, Power } from '~/rules/shadowrun/power.ts';
import { spiritOf } from '~/rules/shadowrun/spirit.ts';
import { traitWords } from '../spirits/power-traits.ts';
import { editionOf, plainType } from './editions.ts';

interface Filed {
  id: string;
  filePath?: string;
}

/** A misspelt formula would show as NaN, and another edition's skill as no dice. */
export function checkFormulas(entry: Filed, formulas: readonly (string | undefined)[]): void {
  const { ratings } = spiritOf(plainType(editionOf(entry)), { force: 1, optional: [], choices: [] });
  const wrong = formulas.find((formula) => formula !== undefined && Number.isNaN(evaluate(formula, ratings)));
  if (wrong === undefined) return;
  throw new ContentMistake(
    entry.filePath,
    `it has "${wrong}", which is not a formula.`,
    'Add up attributes, this edition’s skills and numbers, as in Magic + Willpower, Charisma × 5 or Force ÷ 2. In text, put a formula inside one pair of braces.',
  );
}

export function formulasOfAttack({ pool, limit, damage, ratings = [], ap }: Partial<AttackLine>) {
  return [pool, limit, damage, ...ratings, ap === 'half' || ap === 'all' ? undefined : ap];
}

/** Words with a stray brace count as a formula, so that they are refused. */
const formulasIn = (text = '') => text.split(EMBEDDED_FORMULA).filter((part, place) => place % 2 || /[{}]/.test(part));

/** A power's file as the core's plain data. */
export function powerOf(power: CollectionEntry<'powers'>): Power {
  const { title, summary, doubt, action, range, figures, attacks, aura, elements, grantsSkill } = power.data;
  checkFormulas(power, [
    ...figures.flatMap(({ pool, limit, text }) => [pool, limit?.most, ...formulasIn(text)]),
    ...[...(attacks ?? []), { ...aura }].flatMap(formulasOfAttack),
    aura?.rating,
  ]);
  const use = traitWords({ action, range }).join(' · ');
  return {
    id: nameOf(power),
    link: linkTo(power),
    title,
    summary,
    use,
    doubt,
    figures,
    attacks,
    aura,
    elements,
    grantsSkill,
  };
}

/** Attacks as figures, which is how /data/ promises a power's pools and damage. */
export function attackFigures(attacks: readonly AttackLine[]): Figure[] {
  const pools = [...new Set(attacks.flatMap(({ pool }) => pool ?? []))].map((pool) => ({ label: 'Attack', pool }));
  const damages = attacks.map(({ damage, damageType = '', toxin, variants }) =>
    toxin
      ? { label: 'Toxin', text: `Power {${damage}}`, variants }
      : { label: 'Damage', text: `{${damage}} ${capitalise(damageType)}`, variants },
  );
  return [...pools, ...damages];
}
