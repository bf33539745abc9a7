import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { buildCopy } from '../support/site-copy.ts';

/** The manual's examples, each a fence titled with its path, saved as a Windows editor would. */
async function examplesInTheManual() {
  const manual = await readFile(new URL('../../docs/content.md', import.meta.url), 'utf8');
  const fences = [...manual.matchAll(/^(`{3,4})mdx title="([^"]+)"\n(.*?)^\1$/gms)];
  expect(fences).toHaveLength(2);
  return Object.fromEntries(fences.map(([, , path, text]) => [path, () => `\uFEFF${text.replaceAll('\n', '\r\n')}`]));
}

const site = await buildCopy('authoring', {
  ...(await examplesInTheManual()),
  'content/published.txt': (text) => `${text}/sr6/gifts/\n/sr6/gifts/#making-one\n`,
  'src/rules/shadowrun/sr6/numbers.ts': (text) => text.replace('forceCapPerMagic = 3', 'forceCapPerMagic = 7'),
});
if (site.failed) throw new Error(site.log);

test('one file adds a spirit to its page, the matrix, its powers and the calculator', async () => {
  expect(await site.read('sr6/spirits/ash/index.html')).toContain('Spirit of ash');
  expect(await site.read('sr6/spirits/index.html')).toContain('<span>Ash</span>');
  expect(await site.read('sr6/powers/engulf/index.html')).toContain('/sr6/spirits/ash/');
  expect(await site.read('tools/sr6-summon/index.html')).toContain('value="ash"');
});

test('one file adds a rule to its chapter and the contents', async () => {
  expect(await site.read('sr6/chapters/spirits/index.html')).toContain('id="offerings"');
  expect(await site.read('sr6/mindlink/index.html')).toContain('href="/sr6/offerings/"');
});

test('a renamed rule’s old address leads to it', async () => {
  expect(await site.read('sr6/gifts/index.html')).toContain('url=/sr6/offerings/');
});

test('prose and calculator take a number from one place', async () => {
  const page = await site.read('sr6/summoning/index.html');
  expect(page).toContain('<span class="num">7</span>');
  expect(page).toContain('<th>30</th>');
});
