/** Gives the face of the next d6. The core has no random source of its own. */
export type D6 = () => number;

/** One die as it fell, and what became of it. */
export interface Die {
  face: number;
  hit: boolean;
  /** Absent for the dice of the first roll. */
  from?: 'explosion' | 'reroll';
}

export function rollDice(d6: D6, count: number, lowestHit: number, from?: Die['from']): Die[] {
  return Array.from({ length: count }, () => {
    const face = d6();
    return { face, hit: face >= lowestHit, from };
  });
}

/** The extra dice that the 6s among `dice` earn, and those that theirs earn in turn. */
export function explode(d6: D6, dice: readonly Die[], lowestHit: number): Die[] {
  const extra = rollDice(d6, countFace(dice, 6), lowestHit, 'explosion');
  return extra.length === 0 ? [] : [...extra, ...explode(d6, extra, lowestHit)];
}

export function countHits(dice: readonly Die[]): number {
  return dice.filter((die) => die.hit).length;
}

export function countFace(dice: readonly Die[], face: number): number {
  return dice.filter((die) => die.face === face).length;
}
