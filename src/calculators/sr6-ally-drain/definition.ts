import { whole } from '~/islands/controls/whole.tsx';
import { HIGHEST_FORCE } from '~/islands/controls/whole-force.ts';
import { Refusal, type Values } from '~/islands/fields.ts';
import { monitorSize } from '~/rules/shadowrun/monitors.ts';
import { passingDrain } from '~/rules/shadowrun/sr6/living-with-an-ally.ts';
import { framed } from '../frame/Frame.tsx';
import { checkMonitors, MODIFIERS, magicianFields, magicianFrom } from '../shadowrun/conjurer.ts';
import { playShared, sharedOdds, spellDrainFields } from '../shadowrun/shared-drain.tsx';

const fields = {
  ...spellDrainFields,
  passed: whole({ label: 'Most boxes to pass', min: 0, max: 60, example: 3 }),
  ...magicianFields,
  'ally-taken': whole({ label: 'Ally’s boxes taken', min: 0, max: monitorSize(HIGHEST_FORCE) - 1, fold: MODIFIERS }),
};

type Inputs = Values<typeof fields>;

const drain = (values: Inputs) => passingDrain(magicianFrom(values), values.value, values.passed);

const room = (values: Inputs) => monitorSize(values.force) - values['ally-taken'];

export const sr6AllyDrain = () =>
  framed({
    id: 'sr6-ally-drain',
    fields,
    check(values) {
      checkMonitors(values);
      if (room(values) < 1)
        throw new Refusal(
          `Ally’s boxes taken must be from 0 to ${monitorSize(values.force) - 1}, short of its full monitor.`,
          'ally-taken',
        );
    },
    odds: (values) => sharedOdds(drain(values), room(values)),
    play: (values, d6) => playShared(drain(values), values, d6, room(values)),
  });
