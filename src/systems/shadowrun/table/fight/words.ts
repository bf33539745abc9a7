import { boxCount, count, diceCount } from '~/islands/words.ts';
import type { Blow, Circumstances, Resisted } from '~/rules/shadowrun/fighter.ts';

export const CIRCUMSTANCES: Record<keyof Circumstances, string> = {
  feared: 'Against what it fears',
  distant: 'Attacked from Medium range or farther',
  conducted: 'Cold or electricity damage',
};

function resistedWords({ hits, roll }: Resisted): string {
  const glitch = roll?.critical ? ', a critical glitch' : roll?.glitch ? ', a glitch' : '';
  return count(hits, 'hit') + (roll ? ` on ${diceCount(roll.dice.length)}${glitch}` : '');
}

/** An attack on a spirit, step by step. */
export function blowWords(name: string, blow: Blow): string {
  const { hit, stopped, modifiedDv, toSoak, soak, boxes, disrupted, prone } = blow;
  const defense = `It defends with ${resistedWords(blow.defense)}.`;
  if (!hit) return `${name} is missed. ${defense}`;
  if (stopped || !soak) return `${name} is unhurt. ${defense} Its Immunity stops a Damage Value of ${modifiedDv}.`;
  const immunity = toSoak < modifiedDv ? `, less ${modifiedDv - toSoak} for Immunity` : '';
  const after = disrupted ? ', and is disrupted' : prone ? ', and is Prone' : '';
  const working = `Damage Value ${modifiedDv}${immunity}, and it soaks with ${resistedWords(soak)}.`;
  return `${name} takes ${boxCount(boxes)}${after}. ${defense} ${working}`;
}
