import type { Step } from '~/calculators/report.ts';
import { eventResult, exactResult } from '~/calculators/results.ts';
import type { Result } from '~/islands/Output.tsx';
import { boxCount } from '~/islands/words.ts';
import { type Drain, drainMeasure } from '~/rules/shadowrun/drain.ts';
import type { Effect } from '~/rules/shadowrun/effects.ts';
import { type Harm, monitorSize, woundPenalty } from '~/rules/shadowrun/monitors.ts';
import { RISKS } from '../contest/harm.ts';

export function harmResults(harm: Harm): Result[] {
  return [
    exactResult('drain', 'Drain', harm.boxes),
    ...RISKS.map(([name, label]) => eventResult(name, label, harm[name])),
  ];
}

export function harmEffects({ boxes, physical }: Harm): Effect[] {
  return boxes > 0 ? [{ kind: 'damage', boxes, physical }] : [];
}

export function harmSentence({ boxes, physical, knockout, death }: Harm): string {
  if (boxes === 0) return 'You take no Drain.';
  return `You take ${boxes} ${physical ? 'Physical' : 'Stun'}${death ? ' and die' : knockout ? ' and are knocked out' : ''}.`;
}

export function harmSteps(drain: Drain, drainValue: number, resisted: number, harm: Harm): Step[] {
  const { magician, judgedBy } = drain;
  const sum = `Drain Value ${drainValue}, less ${resisted} resisted, leaves ${boxCount(harm.boxes)}.`;
  const measure = `${typeof judgedBy === 'object' ? 'Force ' : judgedBy === 'value' ? 'Drain Value ' : ''}${drainMeasure(drain, harm.boxes, drainValue)}`;
  const kind = harm.boxes ? ` ${measure} is ${harm.physical ? '' : 'not '}above Magic ${magician.magic}.` : '';
  const spill = harm.physical ? 0 : harm.physicalTaken - magician.physicalTaken;
  const penalty = woundPenalty(harm);
  return [
    { title: 'Drain', text: `${sum}${kind} ${harmSentence(harm)}` },
    {
      title: 'Monitors',
      text: [
        spill > 0 && `The Stun that does not fit makes ${spill} Physical.`,
        `Stun ${harm.stunTaken} of ${monitorSize(magician.willpower)}, Physical ${harm.physicalTaken} of ${monitorSize(magician.body)}.`,
        penalty > 0 && !harm.knockout && `Wound modifier −${penalty}.`,
      ]
        .filter(Boolean)
        .join(' '),
    },
  ];
}
