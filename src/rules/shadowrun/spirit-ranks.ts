import type { Spirit } from './spirit.ts';
import type { SpiritAttack } from './spirit-attacks.ts';

/** What spirits can be ranked by. */
export type Merit = 'initiative' | 'attack' | 'defence' | 'soak';

/** The attack with the most base damage, counting any aura. A toxin's Power is no Damage Value, so it is left out. */
export function bestAttack({ attacks }: Spirit): SpiritAttack {
  return attacks
    .filter(({ toxin }) => !toxin)
    .map((attack) => (attack.withAura ? { ...attack.withAura, name: `${attack.name} with aura` } : attack))
    .reduce((best, attack) => (attack.damage > best.damage ? attack : best));
}

/** A spirit's score, and then what breaks a tie. */
const SCORES: Record<Merit, (spirit: Spirit) => [number, number]> = {
  initiative: ({ initiative }) => [initiative.score, initiative.dice],
  attack(spirit) {
    const { damage, pool } = bestAttack(spirit);
    return [damage, pool?.dice ?? 0];
  },
  defence: ({ defense }) => [defense.ranged.dice, defense.melee.dice],
  soak: ({ immunity }) => [immunity.soakDice, immunity.automaticHits],
};

/** The best first. Equals keep their order. */
export function rankedBy(merit: Merit, spirits: readonly Spirit[]): Spirit[] {
  return [...spirits].sort((one, other) => {
    const [mine, theirs] = [SCORES[merit](one), SCORES[merit](other)];
    return theirs[0] - mine[0] || theirs[1] - mine[1];
  });
}
