import type { Report, Step } from '~/calculators/report.ts';
import { exactResult } from '~/calculators/results.ts';
import { average } from '~/islands/words.ts';
import type { D6 } from '~/rules/dice/roll.ts';
import type { ExtendedTest } from '~/rules/shadowrun/extended.ts';
import type { ExtendedAttempt } from '~/rules/shadowrun/extended-attempt.ts';
import { nameSearch, searchDays } from '~/rules/shadowrun/sr6/true-name.ts';
import { HIT_KEY } from '../play/hit-key.ts';
import { extendedSteps, extendedVerdict, playExtended, successResult } from './play.ts';
import { fields, type Inputs, seekerFrom } from './true-name-fields.ts';

const WRITTEN = {
  none: 'You have the spirit’s formula.',
  glitch: 'It looks right, but a glitch has made it a dud.',
  critical: 'Critical glitch! It names some other spirit, which will be furious.',
};

function worstGlitch({ rolls }: ExtendedAttempt): Inputs['glitch'] {
  if (rolls.some(({ glitch, hits }) => glitch && hits === 0)) return 'critical';
  return rolls.some(({ glitch }) => glitch) ? 'glitch' : 'none';
}

export function playSearch(values: Inputs, d6?: D6): Report {
  const search = nameSearch(seekerFrom(values), values.method, values.force);
  const steps: Step[] = [];
  const play = (test: ExtendedTest, name: 'hits' | 'sense-hits', title: string) => {
    const played = playExtended(test, { name, label: fields[name].label, hits: values[name] }, d6);
    steps.push(...extendedSteps(`${title} roll`, test, played));
    return { ...played, verdict: `${title} test: ${extendedVerdict(test, played).toLowerCase()}` };
  };
  const first = search.first && play(search.first, 'sense-hits', 'Intuition');
  const last = first && first.state !== 'passed' ? first : play(search.formula, 'hits', 'Logic');
  const writing = last !== first;
  const glitch = writing && search.formula.unspoilt ? (d6 ? worstGlitch(last) : values.glitch) : 'none';
  const written = writing && last.state === 'passed';
  // A glitch spoils a design at once, whatever the hits come to.
  const verdict =
    written || glitch === 'critical'
      ? WRITTEN[glitch]
      : last.verdict + (glitch === 'glitch' ? ' A glitch has already made it a dud.' : '');
  const days = searchDays(search, first?.rolls.length ?? 0, last === first ? 0 : last.rolls.length);
  const results = [
    successResult(last.state !== 'open' || glitch !== 'none', written && glitch === 'none'),
    exactResult('days', 'Days', days, average(days)),
  ];
  return { headline: verdict, results, steps, diceKey: HIT_KEY };
}
