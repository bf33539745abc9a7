/** The chance of each whole number from 0 up: `[0.25, 0.5, 0.25]` counts the heads on two coins. */
export type Distribution = readonly number[];

/** Adds `weight` to one outcome of a distribution that is being built, so that equal outcomes merge. */
export function gather(into: number[], outcome: number, weight: number): void {
  while (into.length <= outcome) into.push(0);
  into[outcome] = (into[outcome] ?? 0) + weight;
}

/** Passes a distribution through a rule. */
export function through(odds: Distribution, rule: (outcome: number) => number): Distribution {
  const result: number[] = [];
  odds.forEach((weight, outcome) => {
    gather(result, rule(outcome), weight);
  });
  return result;
}

/** The sum of two independent counts. */
export function add(first: Distribution, second: Distribution): Distribution {
  const sum: number[] = [];
  first.forEach((firstWeight, a) => {
    for (let b = 0; b < second.length; b++) gather(sum, a + b, firstWeight * (second[b] ?? 0));
  });
  return sum;
}

/**
 * The total of any number of one kind of die, built a die at a time: unlike the binomial recurrence, that
 * does not underflow on large pools. Each further die lengthens the total by one, which loses nothing of
 * a die that scores 0 or 1, and of an exploding die only what lies beyond the tail it was given.
 */
export function poolOf(die: Distribution): (dice: number) => Distribution {
  const totals: Distribution[] = [[1]];
  const total = (dice: number): Distribution => {
    totals[dice] ??= add(total(dice - 1), die).slice(0, dice + die.length - 1);
    return totals[dice];
  };
  return total;
}

export function mean(odds: Distribution): number {
  return odds.reduce((sum, weight, outcome) => sum + weight * outcome, 0);
}

/** Exactly 0 only for the impossible and exactly 1 only for the certain, whatever the rounding of the sums. */
export function chanceThat(odds: Distribution, holds: (outcome: number) => boolean): number {
  let yes = 0;
  let no = 0;
  odds.forEach((weight, outcome) => {
    if (holds(outcome)) yes += weight;
    else no += weight;
  });
  return no === 0 ? 1 : Math.min(yes / (yes + no), 1 - Number.EPSILON);
}

export function atLeast(odds: Distribution, least: number): number {
  return chanceThat(odds, (outcome) => outcome >= least);
}
