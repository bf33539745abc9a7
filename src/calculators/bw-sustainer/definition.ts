import { choice } from '~/islands/controls/choice.tsx';
import { listed } from '~/islands/words.ts';
import { sustainerOb } from '~/rules/burning-wheel/numbers.ts';
import { deviceCalculator } from '../burning-wheel/device.tsx';

export interface Elements {
  names: Record<string, string>;
  /** The skill that makes each element's Sustainer. */
  skills: Record<string, string>;
}

export const bwSustainer = ({ names, skills }: Elements) =>
  deviceCalculator(
    'bw-sustainer',
    {
      'spell-element': choice<string>({ label: 'Spell’s element', choices: names }),
      'second-element': choice<string>({ label: 'Second element', choices: { none: 'None', ...names } }),
    },
    (values) => {
      // Ruling bw/mixed-sustainer.
      const usable = [values['spell-element'], values['second-element']].flatMap((element) => skills[element] ?? []);
      return { ob: sustainerOb, skills: listed([...new Set(usable)], 'disjunction') };
    },
  );
