import { capitalise, count, diceCount, listed } from '~/islands/words.ts';
import type { Spirit } from '~/rules/shadowrun/spirit.ts';
import { type ArmorPenetration, RANGE_BANDS, type SpiritAttack } from '~/rules/shadowrun/spirit-attacks.ts';

export const attackName = ({ name, element }: SpiritAttack) => (element ? `${name} (${element})` : name);

export function damageWords({ damage, damageType, toxin }: SpiritAttack): string {
  const kind = damageType ? capitalise(damageType) : 'damage';
  return toxin ? `Power ${damage} toxin, ${kind}` : `${damage} ${kind}`;
}

function armorWords(ap: ArmorPenetration): string {
  if (ap === 'all') return 'armor is no help';
  return ap === 'half' ? 'against half Impact armor' : `AP ${String(ap).replace('-', '−')}`;
}

function ratingWords({ melee, ratings = [] }: SpiritAttack): string {
  return `Attack Rating ${melee ? ratings : ratings.map((rating, band) => `${rating}\u00A0${RANGE_BANDS[band]}`).join(', ')}`;
}

/** All that follows an attack's damage: its ratings or AP, and its statuses. */
export function attackDetails(attack: SpiritAttack): string[] {
  const { ratings, ap, statuses } = attack;
  return [
    ...(ratings ? [ratingWords(attack)] : []),
    ...(ap === undefined ? [] : [armorWords(ap)]),
    ...(statuses.length > 0 ? [`inflicts ${listed(statuses)}`] : []),
  ];
}

export const attackInBrief = (attack: SpiritAttack) => [damageWords(attack), ...attackDetails(attack)].join('; ');

export function immunitySentence({ immunity: { harmless, automaticHits, soakDice }, attacks }: Spirit): string {
  const hits = automaticHits > 0 ? ` and ${count(automaticHits, 'automatic hit')}` : '';
  const hasAp = attacks.some(({ ap }) => ap !== undefined);
  return [
    `A modified Damage Value of ${harmless} or less does nothing.`,
    `It soaks anything higher with ${diceCount(soakDice)}${hits}.`,
    ...(hasAp ? ['A weapon’s AP lowers these numbers.'] : []),
  ].join(' ');
}
