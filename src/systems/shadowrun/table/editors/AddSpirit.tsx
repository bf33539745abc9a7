import { useMemo } from 'preact/hooks';
import type { Values } from '~/islands/fields.ts';
import type { SpiritType } from '~/rules/shadowrun/spirit.ts';
import { Form, servicesOwedField } from '~/table/controls/forms.tsx';
import { actOn } from '~/table/session.ts';
import { forceField } from '../../force.ts';
import type { Shadowrunner } from '../character.ts';
import { lackOfRoom, withinLimits } from '../limits.ts';
import { newSpirit } from '../spirit.ts';
import { flag, typeField } from './fields.tsx';

export function AddSpirit({ who, types }: { who: Shadowrunner; types: readonly SpiritType[] }) {
  const fields = useMemo(
    () => ({
      type: typeField('Its type', 'Choose later', types),
      force: forceField(4),
      services: servicesOwedField,
      bound: flag('It is bound'),
    }),
    [types],
  );
  type Given = Values<typeof fields>;
  const addTo = (draft: Shadowrunner, { bound, ...spirit }: Given) =>
    draft.spirits.push(newSpirit({ ...spirit, edition: draft.system, bound: bound ? { tasks: [] } : null }));
  const add = (given: Given) =>
    actOn(who, (draft) => {
      withinLimits(draft, (holder) => addTo(holder, given));
      return 'Added a spirit.';
    });
  const preview = (given: Given) => lackOfRoom(who, (tried) => addTo(tried, given))?.text;
  return <Form fields={fields} button="Add it" onSubmit={add} preview={preview} />;
}
