import { choice } from '~/islands/controls/choice.tsx';
import { whole } from '~/islands/controls/whole.tsx';
import { forceField } from '~/islands/controls/whole-force.ts';
import { Refusal, type Values } from '~/islands/fields.ts';
import { forceCap, summoning } from '~/rules/shadowrun/sr6/conjuring.ts';
import { framed } from '../frame/Frame.tsx';
import { checkMonitors, conjurerFields, conjurerFrom, MODIFIERS } from '../shadowrun/conjurer.ts';
import { playContest } from '../shadowrun/contest.tsx';
import { checkEdge, edgeFields, reagentsResult } from '../shadowrun/edge.ts';
import { enteredFields } from '../shadowrun/rolls.ts';
import { adviceFields, summoningOdds, summoningVerdict } from '../shadowrun/summoning.tsx';

export interface SpiritTypes {
  names: Record<string, string>;
  extraServices: Record<string, number>;
}

export function sr6Summon(spirits: SpiritTypes) {
  const fields = {
    force: forceField(4),
    ...conjurerFields('Conjuring'),
    spirit: choice<string>({ label: 'Spirit', choices: { any: 'Any type', ...spirits.names } }),
    'active-force': whole({ label: 'Force already active', min: 0, max: forceCap(20), fold: MODIFIERS }),
    ...edgeFields,
    ...adviceFields,
    ...enteredFields,
  };
  type Inputs = Values<typeof fields>;
  const room = (values: Inputs) => forceCap(values.magic) - values['active-force'];
  const contestAt = (values: Inputs, force: number) =>
    summoning(conjurerFrom(values), force, spirits.extraServices[values.spirit], values);

  return framed({
    id: 'sr6-summon',
    fields,
    check(values) {
      checkMonitors(values);
      checkEdge(values);
      const active = values['active-force'];
      const cap = `Magic ${values.magic} allows ${forceCap(values.magic)} Force of active spirits`;
      if (room(values) < 1) throw new Refusal(`Force already active leaves no room: ${cap}.`, 'active-force');
      if (values.force > room(values)) {
        throw new Refusal(
          `Force must be from 1 to ${room(values)}: ${cap}${active ? `, and ${active} is in use` : ''}.`,
          'force',
        );
      }
    },
    odds: (values, change) =>
      summoningOdds(
        {
          ...values,
          cap: room(values),
          contestAt: (force) => contestAt(values, force),
          more: [reagentsResult(values.force)],
        },
        change,
      ),
    play: (values, d6) => playContest(contestAt(values, values.force), values, d6, summoningVerdict),
  });
}
