import { choice } from '~/islands/controls/choice.tsx';
import { whole } from '~/islands/controls/whole.tsx';
import type { Values } from '~/islands/fields.ts';
import type { Result } from '~/islands/Output.tsx';
import { slug } from '~/islands/words.ts';
import type { Conjurer } from '~/rules/shadowrun/contest.ts';
import { conjurerFields, conjurerFrom } from './conjurer.ts';
import { enteredFields } from './rolls.ts';

/** Each tradition's name and Drain attribute. */
export type Traditions = [name: string, attribute: string][];

const AIDS = 'Foci and mentor spirit';

const idOf = (name: string) => slug(name.replace(/[()]/g, ''));

export function sr4Fields(skill: 'Summoning' | 'Banishing', traditions: Traditions) {
  const choices = Object.fromEntries(traditions.map(([name, attribute]) => [idOf(name), `${name}: ${attribute}`]));
  return {
    ...conjurerFields(skill),
    tradition: choice<string>({ label: 'Tradition', choices: { any: 'Any tradition', ...choices } }),
    focus: whole({ label: `${skill} focus`, min: 0, max: 20, fold: AIDS }),
    'power-focus': whole({ label: 'Power focus', min: 0, max: 20, fold: AIDS }),
    mentor: whole({ label: 'Mentor spirit dice', min: -20, max: 20, fold: AIDS }),
    ...enteredFields,
  };
}

type Sr4Values = Values<ReturnType<typeof sr4Fields>>;

export function sr4Conjurer(values: Sr4Values): Conjurer {
  return conjurerFrom({ ...values, bonus: values.bonus + values.focus + values['power-focus'] + values.mentor });
}

/** Names the Drain attribute, once a tradition is picked. */
export function traditionResults(values: Sr4Values, traditions: Traditions): Result[] {
  return traditions
    .filter(([name]) => idOf(name) === values.tradition)
    .map(([, attribute]) => ({ name: 'resist-with', label: 'Resist with', text: `Willpower + ${attribute}` }));
}
