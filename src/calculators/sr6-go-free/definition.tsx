import { whole } from '~/islands/controls/whole.tsx';
import { forceField, HIGHEST_FORCE } from '~/islands/controls/whole-force.ts';
import { Refusal } from '~/islands/fields.ts';
import { Outputs } from '~/islands/Output.tsx';
import { count } from '~/islands/words.ts';
import { freeBindingCost, gainsOfFreedom } from '~/rules/shadowrun/sr6/freedom.ts';
import { framed } from '../frame/Frame.tsx';
import { exactResult } from '../frame/results.ts';
import { costResults } from '../shadowrun/binding-cost.ts';

export const sr6GoFree = () =>
  framed({
    id: 'sr6-go-free',
    fields: { force: forceField(6), metamagics: whole({ label: 'Metamagics', min: 0, max: HIGHEST_FORCE }) },
    odds({ force, metamagics }) {
      const { edge, powers, initiateGrade } = gainsOfFreedom(force);
      if (metamagics > powers)
        throw new Refusal(
          `Metamagics must be from 0 to ${powers}, as each takes the place of a new power.`,
          'metamagics',
        );
      return {
        headline: `It gains Edge ${edge}, ${count(powers - metamagics, 'new power')} and ${count(metamagics, 'metamagic')}.`,
        results: [
          exactResult('edge', 'Edge', edge),
          exactResult('powers', 'New powers', powers - metamagics),
          exactResult('grade', 'Acts as grade', initiateGrade),
        ],
        detail: <Outputs results={costResults(freeBindingCost(force))} />,
      };
    },
  });
