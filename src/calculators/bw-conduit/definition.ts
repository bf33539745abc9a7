import { toggle } from '~/islands/controls/toggle.tsx';
import { conduitOb } from '~/rules/burning-wheel/devices.ts';
import { deviceCalculator } from '../burning-wheel/device.tsx';

export const bwConduit = () =>
  deviceCalculator('bw-conduit', { powerful: toggle({ label: 'A powerful conduit' }) }, ({ powerful }) => ({
    ob: conduitOb(!!powerful),
    skills: 'an Artist or Craftsman skill',
  }));
