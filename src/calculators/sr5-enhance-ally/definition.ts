import { changeRules } from '~/rules/shadowrun/sr5/ally.ts';
import { changeFields, changeReport } from '../ally/change.tsx';
import { framed } from '../frame/Frame.tsx';
import { mentalLimitField } from '../shadowrun/mental-limit.ts';

export const sr5EnhanceAlly = (roller: string) =>
  framed({
    id: 'sr5-enhance-ally',
    fields: changeFields('Arcana + Logic', { limit: mentalLimitField() }),
    odds: (values) => changeReport(changeRules, values, roller),
  });
