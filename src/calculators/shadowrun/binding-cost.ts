import { count } from '~/islands/words.ts';
import { exactResult } from '../frame/results.ts';

export const costResults = ({ reagents, hours }: { reagents: number; hours: number }) => [
  exactResult('reagents', 'Cost to bind', reagents, count(reagents, 'dram')),
  exactResult('hours', 'Time to bind', hours, count(hours, 'hour')),
];
