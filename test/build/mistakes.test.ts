import { expect, test } from 'vitest';
import { buildCopy } from '../support/site-copy.ts';
import { AIR, append, RULE, swap } from './edits.ts';

test.concurrent.for([
  ['an unknown power', { [AIR]: swap('- accident', '- acident') }, [AIR, '"acident"', 'Did you mean "accident"?']],
  ['a missing summary', { [RULE]: swap(/summary:.*\n/, '') }, [RULE, 'summary', 'Fix: Add "summary:"']],
  [
    'misspelt and missing fields',
    {
      [AIR]: (text) =>
        text
          .replace('weaknesses:', 'weakneses:')
          .replace(/movement: .*\n/, '')
          .replace('body: -2', 'body:-2'),
    },
    [AIR, 'Did you mean "weaknesses"?', '"movement" is missing', 'move, sprint, perHit', 'Put a space after the colon'],
  ],
  [
    'a colon in a summary',
    { [AIR]: swap('Quick and frail.', 'Air: quick and frail.') },
    ['air.mdx', 'Put quotes around'],
  ],
  ['braces in the text', { [RULE]: append('It is {Force} metres.') }, [RULE, '{Force} is in braces']],
  [
    'a file in the wrong folder',
    { 'content/spirits/ash.mdx': () => '' },
    ['content/spirits/ash.mdx', 'Save it as content/spirits/<system>/<name>.mdx'],
  ],
  [
    'a published page removed and a published heading renamed',
    {
      'content/rules/sr6/spirit-range.mdx': () => undefined,
      'content/rules/sr6/services.mdx': swap('{#what-counts}', '{#examples}'),
    },
    [
      'content/published.txt',
      '/sr6/spirit-range/ is gone',
      'formerly: [/sr6/spirit-range/]',
      '/sr6/services/#what-counts is gone',
      '{#what-counts}',
    ],
  ],
  [
    'two files with one id',
    { 'content/rules/sr6/mindlink.md': () => '---\ntitle: A\nsummary: B\nchapter: spirits\nsource: C\n---\n' },
    ['mindlink.md', 'mindlink.mdx', 'Fix:'],
  ],
  [
    'a dead link, a dead anchor and a repeated heading id',
    { [RULE]: append('[a](/sr6/drian/) [b](/sr6/drain/#wonds)\n\n## A {#same}\n\n## B {#same}') },
    [
      `${RULE}: the link "/sr6/drian/"`,
      'Did you mean "/sr6/drain/"?',
      'Did you mean "wounds"?',
      `${RULE}: the id "same" is used twice`,
    ],
  ],
])('%s stops the build with the file, the value and the fix', async ([name, edits, said]) => {
  const { failed, log } = await buildCopy(name.replace(/\W+/g, '-'), edits);
  expect(failed).toBe(true);
  for (const words of said) expect(log).toContain(words);
});
