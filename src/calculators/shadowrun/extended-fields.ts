import { toggle } from '~/islands/controls/toggle.tsx';
import { whole } from '~/islands/controls/whole.tsx';

export const poolField = (label: string) => whole({ label, min: 0, max: 60, example: 12 });

export const steadyField = () => toggle({ label: 'Our table doesn’t shrink the pool' });

export const mentalLimitField = () => whole({ label: 'Mental limit', min: 1, max: 30, example: 6 });
