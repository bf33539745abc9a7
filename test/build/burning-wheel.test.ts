import { expect, test } from 'vitest';
import { buildCopy } from '../support/site-copy.ts';

test.each([
  ['elements/bw/air.mdx', 'opposite: earth', 'opposite: fire', /elements\/bw\/air\.mdx.* name each other/s],
  ['unwanted/hungry-ghost.yaml', 'to: 7', 'to: 6', /0 rows cover a roll of 7/],
])('a mistake in %s stops the build with its fix', async (file, right, wrong, message) => {
  const { failed, log } = await buildCopy('bw-mistake', { [`content/${file}`]: (text) => text.replace(right, wrong) });
  expect(failed).toBe(true);
  expect(log).toMatch(message);
});
