import { whole } from '~/islands/controls/whole.tsx';
import { type Entries, type Field, Refusal, readValues, tidy } from '~/islands/fields.ts';
import type { Result } from '~/islands/Output.tsx';
import { count, diceCount, percent } from '~/islands/words.ts';
import type { D6, Die } from '~/rules/dice/roll.ts';
import type { EditionId } from '~/rules/shadowrun/edition.ts';
import type { PoolRoll } from '~/rules/shadowrun/pool.ts';
import { opposedOdds, type Purpose, rollHits, rollInitiative } from '~/rules/shadowrun/spirit-roll.ts';
import { SPIRIT_RULES } from '~/rules/shadowrun/spirit-rules.ts';
import { diceIn, type Rollable, type RollableInitiative, type RollablePool } from './rollable.ts';

/** How some dice fell. */
export interface Fall {
  /** As in 5 hits. */
  headline: Result;
  glitch?: Result;
  working: string;
  dice: Die[];
}

export interface RollReport {
  /** What was rolled, with any limit that the player set. */
  rolled: Rollable;
  /** Absent until the dice have fallen. */
  fall?: Fall;
  /** Empty until an opposing pool is given. */
  odds: Result[];
}

const OPPOSING: Record<string, Field<number>> = {
  against: { ...whole({ label: 'Opposing dice', min: 0, max: 100 }), initial: '' },
  'against-limit': { ...whole({ label: 'Their limit', min: 0, max: 100 }), initial: '' },
};

/** Left empty, the limit is as high as it can be. */
function limitField(label: string, most: number): Field<number> {
  const field = whole({ label: `${label}, if under ${most}`, min: 1, max: most, example: most });
  return { ...field, initial: '', parse: (text) => (tidy(text) ? field.parse(text) : most) };
}

/** A limit that is the player's to set, and the opposing pool. */
export function rollFields(edition: EditionId, rollable: Rollable): Record<string, Field<number>> {
  if ('initiative' in rollable || rollable.purpose === 'soak') return {};
  const { chosenLimit: label, limit } = rollable;
  return {
    ...(label && limit && { 'own-limit': limitField(label, limit) }),
    ...Object.fromEntries(Object.entries(OPPOSING).slice(0, SPIRIT_RULES[edition].limits ? 2 : 1)),
  };
}

export function diceWords(rollable: Rollable): string {
  const wounds = rollable.wounds ? ` (wounds took ${rollable.wounds})` : '';
  if (!('initiative' in rollable)) {
    return diceCount(rollable.dice) + (rollable.limit ? `, limit ${rollable.limit}` : '') + wounds;
  }
  const { score, dice, adds } = rollable.initiative;
  return `${score} + ${adds === 'hits' ? `the hits of ${diceCount(dice)}` : `${dice}D6`}${wounds}`;
}

export function tieWords(edition: EditionId, purpose: Purpose): string {
  if (purpose === 'test') return 'A tie leaves no net hits, and is not counted as a win.';
  return SPIRIT_RULES[edition].tieHits
    ? 'On a tie the attack hits, if it has at least one hit.'
    : 'On a tie the attack does no damage.';
}

function glitchResult({ glitch, critical }: PoolRoll): Result {
  const text = critical ? 'Critical glitch' : glitch ? 'Glitch' : 'No glitch';
  return { name: 'glitch', label: 'Glitch', value: Number(glitch), text };
}

function initiativeFall(edition: EditionId, { initiative }: RollableInitiative, d6: D6): Fall {
  const { score, added, dice, test } = rollInitiative(edition, initiative, d6);
  return {
    headline: { name: 'initiative-score', label: 'Score', value: score, text: `Initiative ${score}` },
    glitch: test && glitchResult(test),
    working: `${initiative.score} + ${test ? count(added, 'hit') : `${added} on the dice`}.`,
    dice,
  };
}

function poolFall(edition: EditionId, pool: RollablePool, d6: D6): Fall {
  const roll = rollHits(edition, pool, d6);
  const { automaticHits = 0, limit } = pool;
  const hits = roll.hits + automaticHits;
  const capped =
    roll.rolled > roll.hits ? `The limit of ${limit} wastes ${count(roll.rolled - roll.hits, 'hit')}.` : '';
  return {
    headline: { name: 'hits', label: 'Hits', value: hits, text: count(hits, 'hit') },
    glitch: glitchResult(roll),
    working: automaticHits > 0 ? `${roll.hits} on the dice, and ${automaticHits} automatic.` : capped,
    dice: roll.dice,
  };
}

function fallOf(edition: EditionId, rollable: Rollable, faces: string): Fall | undefined {
  const dice = diceIn(rollable);
  if (!faces && dice > 0) return undefined;
  if (faces.length !== dice || /[^1-6]/.test(faces)) {
    throw new Refusal(`Roll must be ${count(dice, 'face')} from 1 to 6, one for each die. Roll again.`, 'roll');
  }
  let used = 0;
  const d6 = () => Number(faces[used++]);
  return 'initiative' in rollable ? initiativeFall(edition, rollable, d6) : poolFall(edition, rollable, d6);
}

const SUCCESS: Record<Purpose, string> = { attack: 'It hits', defense: 'It is missed', test: 'It wins', soak: '' };

const chance = (name: string, label: string, value: number): Result => ({ name, label, value, text: percent(value) });

/** Reads the entries `roll`, `own-limit`, `against` and `against-limit`. Throws a Refusal for one that is wrong. */
export function rollReport(edition: EditionId, rollable: Rollable, entries: Entries): RollReport {
  const values = readValues(rollFields(edition, rollable), entries);
  const rolled = values['own-limit'] ? { ...rollable, limit: values['own-limit'] } : rollable;
  const fall = fallOf(edition, rolled, tidy(entries.roll ?? ''));
  if ('initiative' in rolled || values.against === undefined || !tidy(entries.against ?? '')) {
    return { rolled, fall, odds: [] };
  }
  const { purpose } = rolled;
  const opposing = { dice: values.against, limit: values['against-limit'] || undefined };
  const { success, tie } = opposedOdds(edition, purpose, rolled, opposing);
  const odds = [chance('success', SUCCESS[purpose], success), chance('tie', 'A tie', tie)];
  if (fall?.headline.value === undefined) return { rolled, fall, odds };
  const now = opposedOdds(edition, purpose, fall.headline.value, opposing).success;
  return { rolled, fall, odds: [...odds, chance('success-now', `${SUCCESS[purpose]}, with this roll`, now)] };
}
