import type { Report, Step } from '~/calculators/report.ts';
import { eventResult, exactResult, listResults } from '~/calculators/results.ts';
import { boxCount, count, diceCount } from '~/islands/words.ts';
import type { Effect } from '~/rules/shadowrun/effects.ts';
import { woundPenalty } from '~/rules/shadowrun/monitors.ts';
import type { Mended, Patient, RestRoll, Track } from '~/rules/shadowrun/recovery.ts';
import { HIT_KEY } from '../play/hit-key.ts';
import { TRACK_NAMES } from './entered.ts';
import { timeInWords, timeResult } from './time.ts';

function rollInWords({ pool, hits, glitch, setback, hours, boxes }: RestRoll): string {
  const roll = `${diceCount(pool)}: ${count(hits, 'hit')}.`;
  if (boxes === undefined) return `${roll} A glitch doubles the time, so the rest ends before this roll counts.`;
  const critical = ` A critical glitch doubles the time and adds ${boxCount(setback)}, as far as there is room.`;
  const mishap = setback > 0 ? critical : ' A glitch doubles the time.';
  return `${roll}${glitch ? mishap : ''} That leaves ${boxCount(boxes)} after ${timeInWords(hours)}.`;
}

const stepsOf = (track: Track, { rolls }: Mended): Step[] =>
  rolls.map((roll, index) => ({
    title: `${TRACK_NAMES[track]}, roll ${index + 1}`,
    text: rollInWords(roll),
    dice: roll.dice,
  }));

/** Critical glitches can leave a monitor worse off than it began. */
function effectsOf(stun: number, physical: number): Effect[] {
  const effects: Effect[] = [];
  if (stun > 0 || physical > 0)
    effects.push({ kind: 'recover', stun: Math.max(0, stun), physical: Math.max(0, physical) });
  if (stun < 0) effects.push({ kind: 'damage', boxes: -stun, physical: false });
  if (physical < 0) effects.push({ kind: 'damage', boxes: -physical, physical: true });
  return effects;
}

/** What came of a rest that was planned to last `planned` hours. */
export function restReport(
  patient: Patient,
  planned: number,
  { stun, physical }: Record<Track, Mended>,
): Report<Effect> {
  const fit = stun.boxes + physical.boxes === 0;
  const unfinished = stun.unfinished || physical.unfinished;
  const hours = fit || unfinished ? Math.max(stun.hours, physical.hours) : planned;
  const healed = { stun: patient.stunTaken - stun.boxes, physical: patient.physicalTaken - physical.boxes };
  const state = fit ? 'are fit' : `have ${stun.boxes} Stun and ${physical.boxes} Physical left`;
  const penalty = woundPenalty({ stunTaken: stun.boxes, physicalTaken: physical.boxes });
  return {
    headline:
      hours > 0 || !fit
        ? `After ${timeInWords(hours)} you ${state}.${unfinished ? ' There is time for more rolls.' : ''}`
        : 'You have no damage to heal.',
    results: [
      exactResult('stun-healed', 'Stun healed', healed.stun),
      exactResult('physical-healed', 'Physical healed', healed.physical),
      eventResult('fit', 'Fit', fit),
    ],
    details: [
      listResults(
        timeResult('hours', 'Time rested', hours),
        exactResult('penalty', 'Wound penalty', penalty, penalty > 0 ? `−${penalty}` : 'None'),
      ),
    ],
    steps: [...stepsOf('stun', stun), ...stepsOf('physical', physical)],
    diceKey: HIT_KEY,
    effects: effectsOf(healed.stun, healed.physical),
  };
}
