import { expect, test } from 'vitest';
import { listed } from '../../src/islands/words.ts';

test.each(['conjunction', 'disjunction'])('a %s is written as the platform writes it in British English', (type) => {
  for (const length of [0, 1, 2, 3, 4]) {
    const items = ['Air', 'Earth', 'Fire', 'Water'].slice(0, length);
    expect(listed(items, type)).toBe(new Intl.ListFormat('en-GB', { type }).format(items));
  }
});
