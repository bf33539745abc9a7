import { expect, test } from 'vitest';
import { buildCopy } from '../support/site-copy.ts';

const AIR = 'content/spirits/sr6/air.mdx';
const RULE = 'content/rules/sr6/mindlink.mdx';
const swap = (from, to) => (text) => text.replace(from, to);
const append = (more) => (text) => `${text}\n${more}\n`;

test.concurrent.for([
  ['an unknown power', { [AIR]: swap('- accident', '- acident') }, [AIR, '"acident"', 'Did you mean "accident"?']],
  ['an unknown variant', { [AIR]: swap('variant: Air', 'variant: Aer') }, [AIR, '"Aer"', 'Did you mean "Air"?']],
  ['a missing summary', { [RULE]: swap(/summary:.*\n/, '') }, [RULE, 'summary', 'Fix: add "summary:"']],
  [
    'an unknown chapter',
    { [RULE]: swap('chapter: spirits', 'chapter: spirit') },
    [RULE, '"spirit"', 'Did you mean "spirits"?'],
  ],
  [
    'an unknown ruling',
    { [RULE]: append('<Ruling id="sr6/force-cop" />') },
    [RULE, '"force-cop"', 'Did you mean "force-cap"?'],
  ],
  ['an unknown number', { [RULE]: append('$sr6.forceCapPerMagik') }, [RULE, 'Did you mean "$sr6.forceCapPerMagic"?']],
  ['an unknown fence', { [RULE]: append('```formla\nMagic\n```') }, [RULE, '"formla"', '```formula']],
  [
    'a wrong formula',
    { 'content/powers/sr6/fear.mdx': swap('pool: Willpower', 'pool: Wilpower') },
    ['powers/sr6/fear.mdx', '"Wilpower + Magic" is not a formula. Fix:'],
  ],
  [
    'a published page removed',
    {
      'content/rules/sr6/spirit-etiquette.mdx': () => undefined,
      'content/rules/sr6/services.mdx': swap('/sr6/spirit-etiquette/', '/sr6/'),
    },
    ['content/published.txt', '/sr6/spirit-etiquette/ is gone', 'formerly: [/sr6/spirit-etiquette/]'],
  ],
  [
    'a published heading renamed',
    { 'content/rules/sr6/services.mdx': swap('{#what-counts}', '{#examples}') },
    ['/sr6/services/#what-counts is gone', '{#what-counts}'],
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
