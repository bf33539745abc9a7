import { expect, test } from 'vitest';
import { cases } from '../support/cases.ts';
import { show } from '../support/show.ts';
import { tools } from './tools.ts';

test.each(cases.map((one) => ({ ...one, query: String(new URLSearchParams(one.inputs)) })))(
  '$tool?$query',
  ({ tool, query, results }) => {
    const shown = show(tools[tool], query).results;
    for (const [name, value] of Object.entries(results)) expect(shown[name], name).toBeCloseTo(value, 9);
  },
);
