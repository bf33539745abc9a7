// What summoning, binding and banishing share in every edition: who tries, what helps, and against which spirit.

import type { Detail } from '~/calculators/report.ts';
import { listResults } from '~/calculators/results.ts';
import { choice } from '~/islands/controls/choice.tsx';
import { whole } from '~/islands/controls/whole.tsx';
import { Refusal, type Values } from '~/islands/fields.ts';
import { capitalise, listed } from '~/islands/words.ts';
import { aidFor } from '~/rules/shadowrun/aids.ts';
import type { Conjurer } from '~/rules/shadowrun/contest.ts';
import type { Edition, Job } from '~/rules/shadowrun/edition.ts';
import { specializationDice } from '~/rules/shadowrun/numbers.ts';
import type { CalculatorContent } from '../../content/for-calculators.ts';
import { type ConjurerValues, conjurerFields, conjurerFrom, MAGICIAN_TRAITS } from '../contest/conjurer.ts';
import { allEdgeFields } from '../contest/edge.ts';
import { enteredFields } from '../contest/rolls.ts';

const AIDS = 'Specialization and other help';

export type JobContent = Pick<CalculatorContent, (typeof JOB_CONTENT)[number]>;

export const JOB_CONTENT = ['spirits', 'traditions', 'edge'] as const;

export function jobFields(edition: Edition, job: Job, { spirits, traditions, edge }: JobContent, expertise?: number) {
  const named = Object.entries(traditions).map(([id, { name, drainAttribute }]) => [id, `${name}: ${drainAttribute}`]);
  return {
    ...conjurerFields(edition.skills[job]),
    spirit: choice<string>({ label: 'Spirit', choices: { any: 'Any type', ...spirits.names } }),
    tradition: choice<string>({ label: 'Tradition', choices: { any: 'Any tradition', ...Object.fromEntries(named) } }),
    specialization: choice<string>({
      label: 'Specialization',
      fold: AIDS,
      choices: {
        0: 'None that applies',
        [specializationDice]: `Specialization (+${specializationDice})`,
        ...(expertise && { [expertise]: `Expertise (+${expertise})` }),
      },
    }),
    ...enteredFields,
    ...allEdgeFields(edge),
  };
}

/** SR4's and SR5's. */
export const focusFields = (job: Job) => ({
  focus: whole({ label: `${capitalise(job)} focus`, min: 0, max: 20, fold: AIDS }),
  'power-focus': whole({ label: 'Power focus', min: 0, max: 20, fold: AIDS }),
  mentor: whole({ label: 'Mentor spirit dice', min: -20, max: 20, fold: AIDS }),
});

export const jobTraits = <J extends Job>(job: J) =>
  ({
    ...MAGICIAN_TRAITS,
    skill: job,
    edge: 'edge',
    tradition: 'tradition',
    specialization: `${job}-specialization`,
  }) as const;

export const focusTraits = <J extends Job>(job: J) =>
  ({ focus: `${job}-focus`, 'power-focus': 'power-focus', mentor: `${job}-mentor` }) as const;

export interface JobValues extends ConjurerValues, Partial<Values<ReturnType<typeof focusFields>>> {
  force: number;
  spirit: string;
  tradition: string;
  specialization: string;
}

/** The conjurer with all that helps them, and what that adds to a limit. */
export function aided(edition: Edition, job: Job, values: JobValues): { conjurer: Conjurer; limit: number } {
  const aids = { ...values, specialization: Number(values.specialization), powerFocus: values['power-focus'] };
  const { dice, limit } = aidFor(edition, job, aids);
  return { conjurer: conjurerFrom({ ...values, bonus: values.bonus + dice }), limit };
}

/** In SR4 and SR5 a tradition calls only its own five types. */
export function checkTradition({ spirit, tradition }: JobValues, { spirits, traditions }: JobContent): void {
  const { name, types } = traditions[tradition] ?? {};
  if (!types || spirit === 'any' || types.includes(spirit)) return;
  const allowed = listed(
    types.map((id) => spirits.names[id] ?? id),
    'disjunction',
  );
  throw new Refusal(`Spirit must be ${allowed}, the types of the ${name} tradition.`, 'spirit', 'tradition');
}

/** What the odds add of the conjurer: their Drain attribute once a tradition is picked, and that they are untrained. */
export function jobDetails({ tradition, skill }: JobValues, { traditions }: JobContent): Detail[] {
  const attribute = traditions[tradition]?.drainAttribute;
  const details: Detail[] = attribute
    ? [listResults({ name: 'resist-with', label: 'Resist with', text: `Willpower + ${attribute}` })]
    : [];
  return skill > 0
    ? details
    : [...details, { kind: 'note', words: ['This skill can’t be rolled untrained: you need 1 rank.'] }];
}

export const typeOf = ({ spirit }: JobValues) => (spirit === 'any' ? '' : spirit);

export function subjectOf({ spirit, force }: JobValues, { spirits }: JobContent): string {
  return [spirits.names[spirit], `Force ${force}`].filter(Boolean).join(', ');
}
