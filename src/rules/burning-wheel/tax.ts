import { chanceThat, type Distribution, mean, through } from '../dice/distribution.ts';
import { type Pool, successOdds } from './pool.ts';

export interface TaxTest {
  pool: Pool;
  ob: number;
  /** What is left of the stat that the Tax lowers. */
  stat: number;
  /** The damage for each die of Tax beyond zero. */
  woundPerDie: number;
}

/** The Tax after a failed casting: Will is rolled, and `stat` is lowered (rulings bw/tax-ob and bw/taxed-stat). */
export function failureTax(spell: { ob: number; lynchpins?: number }, will: Pool, stat = will.dice): TaxTest {
  return { pool: will, ob: spell.ob + (spell.lynchpins ?? 0), stat, woundPerDie: spell.ob };
}

/** The Tax for keeping a spell going, which cannot overtax (ruling bw/sustaining-tax). */
export function sustainingTax(ob: number, forte: Pool): TaxTest {
  return { pool: forte, ob, stat: forte.dice, woundPerDie: 0 };
}

export function takeTax({ ob, stat, woundPerDie }: TaxTest, successes: number) {
  const short = Math.max(0, ob - successes);
  const lost = Math.min(short, stat);
  return { lost, left: stat - lost, unconscious: lost === stat, wound: (short - lost) * woundPerDie };
}

type Taxed = ReturnType<typeof takeTax>;

export function taxOdds(test: TaxTest) {
  const odds: Distribution = successOdds(test.pool, test.ob);
  const chance = (holds: (taxed: Taxed) => boolean) => chanceThat(odds, (rolled) => holds(takeTax(test, rolled)));
  const average = (part: 'lost' | 'wound') => mean(through(odds, (rolled) => takeTax(test, rolled)[part]));
  return {
    pass: chance(({ lost }) => lost === 0),
    unconscious: chance(({ unconscious }) => unconscious),
    overtax: chance(({ wound }) => wound > 0),
    lost: average('lost'),
    wound: average('wound'),
  };
}
