import { changeRules } from '~/rules/shadowrun/sr6/ally.ts';
import { ITEMS } from '../ally/Bill.tsx';
import { changeFields, changeReport, howMany } from '../ally/change.tsx';
import { framed } from '../frame/Frame.tsx';

export const sr6EnhanceAlly = (roller: string) =>
  framed({
    id: 'sr6-enhance-ally',
    fields: changeFields('Astral + Logic', { points: howMany(ITEMS.points) }),
    odds: (values) => changeReport(changeRules, values, roller),
  });
