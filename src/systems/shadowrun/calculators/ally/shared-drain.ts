import type { Report } from '~/calculators/report.ts';
import { chanceResult, eventResult, exactResult, meanResult } from '~/calculators/results.ts';
import { whole } from '~/islands/controls/whole.tsx';
import { average, boxCount } from '~/islands/words.ts';
import { atLeast, mean } from '~/rules/dice/distribution.ts';
import type { D6 } from '~/rules/dice/roll.ts';
import type { Effect } from '~/rules/shadowrun/effects.ts';
import { type SharedDrain, sharedDrainOdds } from '~/rules/shadowrun/shared-drain.ts';
import { type Dice, report } from '../contest/contest.ts';
import { harmOddsResults } from '../contest/harm.ts';
import { type Entered, enteredFields } from '../contest/rolls.ts';

export const spellDrainFields = {
  value: whole({ label: 'Drain Value', min: 0, max: 60, example: 8 }),
  force: whole({ label: 'Ally’s Force', min: 1, max: 30, example: 4 }),
  'drain-hits': enteredFields['drain-hits'],
};

const DISRUPTED = 'Ally disrupted';

/** `room` is the boxes left on the ally's monitor, in an edition whose sources give it one. */
export function sharedOdds(drain: SharedDrain, room?: number): Report {
  const odds = sharedDrainOdds(drain);
  const columns = Array.from({ length: Math.max(odds.boxes.length, odds.allyBoxes.length) }, (_, boxes) => boxes);
  const series = [
    { name: 'You', values: columns.map((boxes) => odds.boxes[boxes] ?? 0), look: 'pale' as const },
    { name: 'Your ally', values: columns.map((boxes) => odds.allyBoxes[boxes] ?? 0), look: 'line' as const },
  ];
  return report(
    `On average you take ${average(odds.drain)} boxes, and your ally ${average(mean(odds.allyBoxes))}.`,
    [
      meanResult('ally-drain', 'Avg. for ally', mean(odds.allyBoxes)),
      ...harmOddsResults(odds),
      ...(room ? [chanceResult('disrupted', DISRUPTED, atLeast(odds.allyBoxes, room))] : []),
    ],
    { kind: 'chart', title: 'Who takes how much', axis: 'Boxes', columns, panels: [{ series, unit: 'chance' }] },
  );
}

export function playShared(
  { takeRoll, rollStep, playedReport, harmEffects, harmResults, harmSentence }: Dice,
  drain: SharedDrain,
  values: Entered & { value: number },
  d6?: D6,
  room?: number,
): Report<Effect> {
  const roll = takeRoll(drain.pool, 'drain-hits', values, d6);
  const { left, harm, allyBoxes, allyPhysical } = drain.split(roll.hits);
  const disrupted = allyBoxes >= (room ?? Infinity);
  const taken = allyBoxes ? `${allyBoxes} ${allyPhysical ? 'Physical' : 'Stun'}` : 'nothing';
  const verdict = `${harmSentence(harm)} Your ally takes ${taken}${disrupted ? ' and is disrupted' : ''}.`;
  return playedReport(
    verdict,
    [
      exactResult('ally-drain', 'For ally', allyBoxes),
      ...harmResults(harm),
      ...(room ? [eventResult('disrupted', DISRUPTED, disrupted)] : []),
    ],
    [
      rollStep('Resist Drain', drain.pool, roll),
      { title: 'Drain', text: `Drain Value ${values.value}, less ${roll.hits} resisted, leaves ${boxCount(left)}.` },
      { title: 'Share it', text: `Your ally spares you ${boxCount(left - harm.boxes)}.` },
    ],
    verdict,
    harmEffects(harm),
  );
}
