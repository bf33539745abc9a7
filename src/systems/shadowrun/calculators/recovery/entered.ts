// My dice: a list with an entry for each roll. "3" is 3 hits, "2g" a glitch with 2 hits, and "0g3" a critical one that adds 3 boxes.

import { text } from '~/islands/controls/text.tsx';
import { Refusal, tidy } from '~/islands/fields.ts';
import { count, diceCount } from '~/islands/words.ts';
import { glitches } from '~/rules/shadowrun/pool.ts';
import { healingPool, type Mended, type NextRoll, type RecoveryRules, type Track } from '~/rules/shadowrun/recovery.ts';

export const TRACK_NAMES: Record<Track, string> = { stun: 'Stun', physical: 'Physical' };

export type EnteredRolls = Record<`${Track}-hits`, string[]>;

const PLAIN = { entry: /^\d{1,3}$/, hint: '3, 0, 2', allowed: 'whole numbers with commas between them' };

const GLITCHING = {
  entry: /^(\d{1,3}|[1-9]\d?g|0g[1-3])$/,
  hint: '3, 2g for a glitch, 0g1 for a critical one',
  allowed: 'a list such as 3, 2g, 0g1, where g marks a glitch and 0g is followed by the 1 to 3 boxes that it adds',
};

const labelOf = (track: Track) => `Hits of each ${TRACK_NAMES[track]} roll`;

export function rollsField({ glitchesCount }: RecoveryRules, track: Track) {
  const { entry, ...words } = glitchesCount ? GLITCHING : PLAIN;
  return text({
    label: labelOf(track),
    modes: ['dice'],
    fell: true,
    ...words,
    parse(typed) {
      const entries: string[] = tidy(typed).match(/[^\s,+]+/g) ?? [];
      return entries.every((one) => entry.test(one)) ? entries : undefined;
    },
  });
}

export function enteredRolls(values: EnteredRolls): NextRoll {
  return (track, healing, dice, index) => {
    const entry = values[`${track}-hits`][index];
    if (entry === undefined) return undefined;
    const [hits = 0, setback = 0] = entry.split('g').map(Number);
    const glitch = entry.includes('g');
    if (hits > dice || (glitch && !glitches(healingPool(healing, dice), dice - hits)))
      throw new Refusal(
        `${labelOf(track)}: roll ${index + 1} has ${diceCount(dice)}, so it can’t score ${hits}${glitch ? ' and glitch' : ''}.`,
        `${track}-hits`,
      );
    return { hits, glitch, setback };
  };
}

/** Refuses rolls that the rest had no use for. */
export function checkAllUsed({ stunFirst }: RecoveryRules, values: EnteredRolls, mended: Record<Track, Mended>): void {
  for (const track of ['stun', 'physical'] as const) {
    const { rolls, boxes } = mended[track];
    if (values[`${track}-hits`].length <= rolls.length) continue;
    const waits = track === 'physical' && stunFirst && mended.stun.boxes > 0;
    const hindrance = waits ? 'all Stun must heal first' : 'the rest is too short for more';
    const cause = boxes === 0 ? 'that monitor is empty by then' : hindrance;
    throw new Refusal(`${labelOf(track)} must stop at ${count(rolls.length, 'roll')}: ${cause}.`, `${track}-hits`);
  }
}
