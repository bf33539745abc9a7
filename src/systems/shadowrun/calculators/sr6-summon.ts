import { whole } from '~/islands/controls/whole.tsx';
import { Refusal, type Values } from '~/islands/fields.ts';
import { forceCap, summoning } from '~/rules/shadowrun/sr6/conjuring.ts';
import { SR6 } from '~/rules/shadowrun/sr6/edition.ts';
import { expertiseDice } from '~/rules/shadowrun/sr6/numbers.ts';
import { calculator, needing } from '../define.ts';
import { forceField } from '../force.ts';
import { MODIFIERS } from './contest/conjurer.ts';
import { aided, JOB_CONTENT, jobFields, jobTraits } from './job/job.ts';
import { summoningFields, summoningParts } from './job/summoning.ts';
import { reagentsResult } from './sr6/reagents.ts';

export default needing(JOB_CONTENT, (content) => {
  const fields = {
    force: forceField(4),
    ...jobFields(SR6, 'summoning', content, expertiseDice),
    'active-force': whole({ label: 'Force already active', min: 0, max: forceCap(20), fold: MODIFIERS }),
    ...summoningFields,
  };
  const room = (values: Values<typeof fields>) => forceCap(values.magic) - values['active-force'];

  return calculator({
    fields,
    traits: { ...jobTraits('summoning'), 'active-force': 'active-force' },
    ...summoningParts<Values<typeof fields>>({
      content,
      cap: room,
      checkCap(values) {
        const active = values['active-force'];
        const cap = `Magic ${values.magic} allows ${forceCap(values.magic)} Force of active spirits`;
        if (room(values) < 1) throw new Refusal(`Force already active leaves no room: ${cap}.`, 'active-force');
        if (values.force > room(values))
          throw new Refusal(
            `Force must be from 1 to ${room(values)}: ${cap}${active ? `, and ${active} is in use` : ''}.`,
            'force',
          );
      },
      contestAt: (values, force) =>
        summoning(
          aided(SR6, 'summoning', values).conjurer,
          force,
          content.spirits.extraServices[values.spirit],
          values,
        ),
      more: ({ force }) => [reagentsResult(force)],
    }),
  });
});
