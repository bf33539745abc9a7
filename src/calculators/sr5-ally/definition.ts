import { whole } from '~/islands/controls/whole.tsx';
import { allyRules } from '~/rules/shadowrun/sr5/ally.ts';
import { allyLoyalty } from '~/rules/shadowrun/sr5/numbers.ts';
import { builderFields, builderReport } from '../ally/builder.tsx';
import { framed } from '../frame/Frame.tsx';
import { mentalLimitField } from '../shadowrun/mental-limit.ts';

export const sr5Ally = (roller: string) =>
  framed({
    id: 'sr5-ally',
    fields: {
      ...builderFields('Arcana + Logic', {}, { limit: mentalLimitField() }),
      edge: whole({ label: 'Your Edge', min: 0, max: 20 }),
    },
    odds: (values) =>
      builderReport(
        allyRules,
        values,
        {
          Edge: values.edge || 'The same as yours',
          Loyalty: allyLoyalty,
          Services: 'Unlimited. It does not count as a bound spirit.',
        },
        roller,
      ),
  });
