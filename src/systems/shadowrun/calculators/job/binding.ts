import { reference } from '~/calculators/reference.ts';
import type { Values } from '~/islands/fields.ts';
import type { Result } from '~/islands/Output.tsx';
import { count } from '~/islands/words.ts';
import type { Contest, ContestOdds, Outcome } from '~/rules/shadowrun/contest.ts';
import type { Effect } from '~/rules/shadowrun/effects.ts';
import type { PoolRoll } from '~/rules/shadowrun/pool.ts';
import type { ChosenTask } from '~/rules/shadowrun/sr6/binding.ts';
import { checkMonitors } from '../contest/conjurer.ts';
import { contestPools, type Fate, SERVICES, type Terms, withDice } from '../contest/contest.ts';
import { checkEdge, type EdgeValues } from '../contest/edge.ts';
import { checkForce } from '../contest/force-cap.ts';
import type { Entered } from '../contest/rolls.ts';
import { chanceField, everyForceReport, type Wish } from './every-force.ts';
import { type JobContent, type JobValues, jobDetails, subjectOf, typeOf } from './job.ts';

/** `held` outlasts an attempt, since the next is on the same spirit. */
export const bindingFields = { chance: chanceField, held: { ...reference('The spirit to bind'), oneUse: false } };

type Inputs = JobValues & EdgeValues & Entered & Values<typeof bindingFields> & { rebind?: 0 | 1 };

interface Binding<V> {
  content: JobContent;
  /** A binding has its edition's summoning cap on Force. */
  forceCap(magic: number): number;
  contestAt(values: V, force: number): Contest;
  costs(force: number): Result[];
  terms?: Terms;
  wish?(values: V): Omit<Wish, 'chance'>;
  more?(odds: ContestOdds, values: V): Result[];
  fate?(values: V, outcome: Outcome, own: PoolRoll): Fate;
}

const TERMS = { success: 'Bound', prize: { ...SERVICES, label: 'Services added' } };

export function bindEffect(values: Inputs, services = 0, tasks: readonly ChosenTask[] = []): Effect {
  const { held: spirit, force } = values;
  const rebind = values.rebind === undefined ? undefined : values.rebind === 1;
  return { kind: 'bind-spirit', spirit, type: typeOf(values), force, rebind, services, tasks: [...tasks] };
}

export function bindingFate(values: Inputs, { success, services }: Outcome): Fate {
  if (!success) return { verdict: 'The binding fails.' };
  const added = services > 0 ? count(services, 'more service') : 'no more services than it owed';
  return { verdict: `The spirit is bound, with ${added}.`, effects: [bindEffect(values, services)] };
}

/** All of a binding calculator but its fields and traits. */
export function bindingParts<V extends Inputs>(binding: Binding<V>) {
  const { content, forceCap, contestAt, costs, terms = TERMS, wish, more, fate = bindingFate } = binding;
  return {
    check(values: V) {
      checkMonitors(values);
      checkEdge(values, content.edge);
      checkForce(values, forceCap);
    },
    pools: (values: V) => contestPools(contestAt(values, values.force)),
    subject: (values: V) => subjectOf(values, content),
    aim: bindEffect,
    odds: (values: V) =>
      everyForceReport({
        force: values.force,
        cap: forceCap(values.magic),
        contestAt: (force) => contestAt(values, force),
        wish: { words: 'you bind', chanceOf: ({ success }) => success, ...wish?.(values), chance: values.chance },
        terms,
        event: 'you win the binding test',
        more: (odds) => [...(more?.(odds, values) ?? []), ...costs(values.force)],
        details: jobDetails(values, content),
      }),
    loadPlay: withDice<V>(({ playContest }, values, d6) =>
      playContest(contestAt(values, values.force), values, d6, { ...terms, menu: content.edge }, (outcome, own) => {
        const ending = fate(values, outcome, own);
        return { ...ending, results: [...(ending.results ?? []), ...costs(values.force)] };
      }),
    ),
  };
}
