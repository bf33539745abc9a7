import { whole } from '~/islands/controls/whole.tsx';
import type { Field, Values } from '~/islands/fields.ts';
import type { Result } from '~/islands/Output.tsx';
import { count } from '~/islands/words.ts';
import { atLeast } from '~/rules/dice/distribution.ts';
import type { Contest, Outcome } from '~/rules/shadowrun/contest.ts';
import type { Effect } from '~/rules/shadowrun/effects.ts';
import { readPicks } from '../../spirits/pick-links.ts';
import { checkMonitors } from '../contest/conjurer.ts';
import { contestPools, type Fate, SERVICES, withDice } from '../contest/contest.ts';
import { checkEdge, type EdgeValues } from '../contest/edge.ts';
import type { Entered } from '../contest/rolls.ts';
import { chanceField, everyForceReport } from './every-force.ts';
import { checkTradition, type JobContent, type JobValues, jobDetails, subjectOf, typeOf } from './job.ts';

/** The powers picked on the spirit's page or in the character's bar. They change no odds, and go with the spirit. */
const picked = (label: string): Field<string> => ({
  label,
  belongsTo: 'spirit',
  oneUse: true,
  initial: '',
  allowed: 'a list of powers',
  parse: (text) => text,
  describe: () => '',
  Control: () => null,
});

export const summoningFields = {
  need: whole({ label: 'Services I need', min: 1, max: 30, example: 1, modes: ['odds'] }),
  chance: chanceField,
  optional: picked('Optional powers'),
  choices: picked('Choices'),
};

type Inputs = JobValues & EdgeValues & Entered & Values<typeof summoningFields>;

interface Summoning<V> {
  content: JobContent;
  /** The highest Force that the rules allow. */
  cap(values: V): number;
  checkCap(values: V): void;
  contestAt(values: V, force: number): Contest;
  more?(values: V): Result[];
}

const TERMS = { success: 'Success', prize: SERVICES };

function gainOf(values: Inputs, services = 1): Effect {
  const [optional, choices] = [readPicks(values.optional), readPicks(values.choices)];
  return { kind: 'gain-spirit', type: typeOf(values), force: values.force, services, optional, choices };
}

function fateOf(values: Inputs, { success, services, won }: Outcome): Fate {
  if (!success) return { verdict: won ? 'The spirit comes, but leaves as you fall.' : 'No spirit comes.' };
  return { verdict: `The spirit comes, owing ${count(services, 'service')}.`, effects: [gainOf(values, services)] };
}

/** All of a summoning calculator but its fields and traits. */
export function summoningParts<V extends Inputs>({ content, cap, checkCap, contestAt, more }: Summoning<V>) {
  return {
    check(values: V) {
      checkMonitors(values);
      checkEdge(values, content.edge);
      checkTradition(values, content);
      checkCap(values);
    },
    pools: (values: V) => contestPools(contestAt(values, values.force)),
    subject: (values: V) => subjectOf(values, content),
    aim: gainOf,
    odds: (values: V) =>
      everyForceReport({
        force: values.force,
        cap: cap(values),
        contestAt: (force) => contestAt(values, force),
        wish: {
          words: `gives ${count(values.need, 'service')}`,
          chanceOf: ({ services }) => atLeast(services, values.need),
          series: values.need > 1 ? `${values.need}+ services` : undefined,
          chance: values.chance,
        },
        terms: TERMS,
        event: 'the spirit comes',
        more: () => more?.(values) ?? [],
        details: jobDetails(values, content),
      }),
    loadPlay: withDice<V>(({ playContest }, values, d6) =>
      playContest(contestAt(values, values.force), values, d6, { ...TERMS, menu: content.edge }, (outcome) =>
        fateOf(values, outcome),
      ),
    ),
  };
}
