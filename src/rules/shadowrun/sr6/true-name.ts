import { type ExtendedTest, oddsByThreshold } from '../extended.ts';
import { withoutGlitches } from '../glitch-odds.ts';
import { HOURS_A_DAY } from '../recovery.ts';
import {
  anchorFormulaPerForce,
  assenseSignatureThreshold,
  assenseSpiritThreshold,
  designFormulaPerForce,
  observePerForce,
  questFormulaPerForce,
  spotNameThreshold,
} from './numbers.ts';

export type Method = 'anchor' | 'quest' | 'quest-spirit' | 'quest-signature' | 'design';

export interface Seeker {
  /** Astral + Intuition. */
  senseDice: number;
  /** Astral + Logic. */
  formulaDice: number;
  steady: boolean;
}

/** The tests of one way to a true name: a first that most ways have, then the formula, at a day a roll. */
export interface NameSearch {
  first?: ExtendedTest;
  formula: ExtendedTest;
}

const METHODS: Record<Method, { sense?: number; perForce: number }> = {
  anchor: { sense: spotNameThreshold, perForce: anchorFormulaPerForce },
  quest: { perForce: questFormulaPerForce },
  'quest-spirit': { sense: assenseSpiritThreshold, perForce: questFormulaPerForce },
  'quest-signature': { sense: assenseSignatureThreshold, perForce: questFormulaPerForce },
  design: { perForce: designFormulaPerForce },
};

export function nameSearch({ senseDice, formulaDice, steady }: Seeker, method: Method, force: number): NameSearch {
  const { sense, perForce } = METHODS[method];
  const formula = { dice: formulaDice, threshold: force * perForce, steady };
  if (method !== 'design')
    return { first: sense ? { dice: senseDice, threshold: sense, once: true } : undefined, formula };
  return {
    first: { dice: senseDice, threshold: force * observePerForce, steady },
    formula: { ...formula, unspoilt: withoutGlitches },
  };
}

/** Observing takes an hour a roll. The source gives a simple test no time. */
export function searchDays({ first }: NameSearch, firstRolls: number, formulaRolls: number): number {
  return formulaRolls + (first?.once ? 0 : firstRolls / HOURS_A_DAY);
}

/** The odds at any Force up to `highest`. The days are those of an attempt that succeeds (ruling sr6/true-name-odds). */
export function nameOddsByForce(seeker: Seeker, method: Method, highest: number) {
  const hardest = nameSearch(seeker, method, highest);
  const firstOdds = hardest.first && oddsByThreshold(hardest.first);
  const formulaOdds = oddsByThreshold(hardest.formula);
  return (force: number) => {
    const search = nameSearch(seeker, method, force);
    const first = firstOdds && search.first ? firstOdds(search.first.threshold) : { success: 1, rolls: 0 };
    const formula = formulaOdds(search.formula.threshold);
    const days =
      first.rolls === undefined || formula.rolls === undefined
        ? undefined
        : searchDays(search, first.rolls, formula.rolls);
    return { search, first: first.success, formula: formula.success, success: first.success * formula.success, days };
  };
}
