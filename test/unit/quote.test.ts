import bbob from '@bbob/html';
import html5 from '@bbob/preset-html5';
import * as fc from 'fast-check';
import { parseHTML } from 'linkedom';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { FORMATS } from '../../src/share/formats.ts';
import { SEEDED } from '../support/show.ts';

const markdown = new MarkdownIt({ html: true, linkify: true });
const PARSERS = {
  Markdown: (text) => markdown.render(text),
  Discord: (text) => markdown.render(text),
  BBCode: (text) => bbob(text, html5()),
};
const LINK = 'https://example.org/rules/tools/sr6-ally/?force=3&name=*a_(b)[c]';
const HOSTILE = [
  '[b]*x*_@everyone',
  '[/quote][url=javascript:x]a[/url]',
  '<img src=x>',
  '`a` ~~b~~ ||c|| &amp;',
  '# a',
  '1. a',
  '- a',
  '---',
  'a\n\nb',
  'https://a.example',
];

const quoting = (words) => ({ title: words, system: 'Shadowrun 6', gist: words, facts: [[words, words]], link: LINK });

function parsed(format, quote) {
  const { document } = parseHTML(`<main>${PARSERS[format](FORMATS[format](quote).join('\n'))}</main>`);
  const tags = [...document.querySelectorAll('main *')].map(({ localName }) => localName);
  return {
    document,
    tags,
    text: document.querySelector('main').textContent.normalize('NFKC').replaceAll('\u200B', '').replace(/\s+/g, ' '),
  };
}

function expectOnlyText(format, words) {
  const { tags, text } = parsed(format, quoting(words));
  expect(tags).toEqual(parsed(format, quoting('plain')).tags);
  expect(text.split(words.replace(/\s+/g, ' ').trim()).length).toBeGreaterThanOrEqual(5);
}

for (const format of Object.keys(PARSERS)) {
  test.each(HOSTILE)(`in ${format}, %j stays text`, (words) => expectOnlyText(format, words));

  test(`in ${format}, any run of markup stays text`, async () => {
    const marks = fc.string({ unit: fc.constantFrom(...'[]()*_`~|<>#@!-+=/\\:b1 '), minLength: 1, maxLength: 12 });
    await fc.assert(
      fc.property(marks, (run) => expectOnlyText(format, `x${run}x`)),
      SEEDED,
    );
  });

  test(`in ${format}, the link leads back with its inputs, under the system’s name`, () => {
    const { document, text } = parsed(format, quoting('Air'));
    const url = new URL(document.querySelector('a').getAttribute('href'));
    expect([url.pathname, url.searchParams.get('name')]).toEqual(['/rules/tools/sr6-ally/', '*a_(b)[c]']);
    expect(text).toContain('Air (Shadowrun 6)');
  });

  test(`in ${format}, nobody is mentioned`, () => {
    expect(FORMATS[format](quoting('@everyone <@123> u/someone')).join()).not.toMatch(/@\w|\bu\//);
  });
}

test('BBCode keeps to the tags that phpBB, SMF and XenForo share', () => {
  const tags = FORMATS.BBCode(quoting('[size=9]x'))[0].match(/(?<=\[\/?)[a-z*]+/g);
  expect(new Set(tags)).toEqual(new Set(['quote', 'b', 'url', 'list', '*']));
});

test('Discord gets all of a long quote, in parts that each fit 2,000 characters', () => {
  const facts = Array.from({ length: 500 }, (_, roll) => [`Roll ${roll}`, 'Three hits against two.']);
  const parts = FORMATS.Discord({ ...quoting('Air'), facts });
  expect(parts.join('\n').match(/Roll \d+/g)).toEqual(facts.map(([label]) => label));
  expect(parts.at(-1)).toMatch(/\nhttps:\/\/example.org\/rules\//);
  const unbroken = FORMATS.Discord({ ...quoting('Air'), gist: '*🎲'.repeat(3000), link: `${LINK}${'1'.repeat(3000)}` });
  expect(unbroken.join('').match(/\\\*🎲/g).length).toBe(3000);
  for (const part of [...parts, ...unbroken]) expect(part.length).toBeLessThanOrEqual(2000);
});
