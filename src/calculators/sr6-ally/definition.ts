import { Refusal } from '~/islands/fields.ts';
import { FORMS } from '~/rules/shadowrun/ally.ts';
import { monitorSize } from '~/rules/shadowrun/monitors.ts';
import { allyRules } from '~/rules/shadowrun/sr6/ally.ts';
import { allyEdge } from '~/rules/shadowrun/sr6/numbers.ts';
import { ITEMS } from '../ally/Bill.tsx';
import { builderFields, builderReport } from '../ally/builder.tsx';
import { namesField } from '../ally/names.ts';
import { framed } from '../frame/Frame.tsx';

interface Data {
  /** The id of every SR6 power. */
  powers: string[];
  roller: string;
}

export function sr6Ally({ powers, roller }: Data) {
  const menu = powers.filter((id) => ![...allyRules.startingPowers, ...FORMS].includes(id));
  const fields = builderFields(
    'Astral + Logic',
    { 'outside-powers': namesField(ITEMS.outsidePowers, 'Not of your tradition', menu) },
    {},
    menu,
  );
  return framed({
    id: 'sr6-ally',
    fields,
    check(values) {
      for (const name of ['powers', 'outside-powers'] as const) {
        const unknown = values[name].find((power) => !powers.includes(power.split(':')[0] ?? ''));
        if (unknown)
          throw new Refusal(`${fields[name].label}: “${unknown}” is not an SR6 power. Pick one from the menu.`, name);
      }
    },
    odds: (values) =>
      builderReport(
        allyRules,
        values,
        {
          'Skill ranks': values.force,
          Edge: allyEdge,
          Monitor: values.form === 'materialization' && `${monitorSize(values.force)} boxes`,
        },
        roller,
      ),
  });
}
