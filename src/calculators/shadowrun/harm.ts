import type { Result } from '~/islands/Output.tsx';
import { boxCount } from '~/islands/words.ts';
import type { Drain, HarmOdds } from '~/rules/shadowrun/drain.ts';
import { type Harm, monitorSize, woundPenalty } from '~/rules/shadowrun/monitors.ts';
import { chanceResult, eventResult, exactResult, meanResult } from '../frame/results.ts';
import type { Step } from '../frame/Steps.tsx';

const RISKS = [
  ['physical', 'Physical'],
  ['knockout', 'Knock-out'],
  ['death', 'Death'],
] as const;

export const risksOf = ({ lethal }: Drain) => RISKS.filter(([name]) => lethal || name !== 'death');

/** Drain, then its risks. */
export function harmOddsResults(drain: Drain, odds: Omit<HarmOdds, 'boxes'>): Result[] {
  return [
    meanResult('drain', 'Avg. Drain', odds.drain),
    ...risksOf(drain).map(([name, label]) => chanceResult(name, label, odds[name])),
  ];
}

export function harmResults(drain: Drain, harm: Harm): Result[] {
  return [
    exactResult('drain', 'Drain', harm.boxes),
    ...risksOf(drain).map(([name, label]) => eventResult(name, label, harm[name])),
  ];
}

export function harmSentence({ boxes, physical, knockout, death }: Harm): string {
  if (boxes === 0) return 'You take no Drain.';
  return `You take ${boxes} ${physical ? 'Physical' : 'Stun'}${death ? ' and die' : knockout ? ' and are knocked out' : ''}.`;
}

export function harmSteps({ magician, force }: Drain, drainValue: number, resisted: number, harm: Harm): Step[] {
  const sum = `Drain Value ${drainValue}, less ${resisted} resisted, leaves ${boxCount(harm.boxes)}.`;
  const kind = harm.boxes
    ? ` ${force ? `Force ${force}` : harm.boxes} is ${harm.physical ? '' : 'not '}above Magic ${magician.magic}.`
    : '';
  const spill = harm.physical ? 0 : harm.physicalTaken - magician.physicalTaken;
  const penalty = woundPenalty(harm);
  return [
    { title: 'Drain', text: `${sum}${kind} ${harmSentence(harm)}` },
    {
      title: 'Monitors',
      text: [
        spill > 0 && `${spill} Stun spills into Physical.`,
        `Stun ${harm.stunTaken} of ${monitorSize(magician.willpower)}, Physical ${harm.physicalTaken} of ${monitorSize(magician.body)}.`,
        penalty > 0 && !harm.knockout && `Wound modifier −${penalty}.`,
      ]
        .filter(Boolean)
        .join(' '),
    },
  ];
}
