// What comes of the edits that build-sites.ts makes to the site at the root.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { SITES } from './sites.ts';

const read = (path) => readFile(join(SITES.root.folder, 'dist', path), 'utf8');

test('one file adds a spirit to its page, the matrix, its powers and the calculator', async () => {
  expect(await read('sr6/spirits/ash/index.html')).toContain('Spirit of ash');
  expect(await read('sr6/spirits/index.html')).toContain('<span>Ash</span>');
  expect(await read('sr6/powers/engulf/index.html')).toContain('/sr6/spirits/ash/');
  expect(await read('tools/sr6-summon/index.html')).toContain('value="ash"');
});

test('one file adds a rule to its chapter and the contents', async () => {
  expect(await read('sr6/chapters/spirits/index.html')).toContain('id="offerings"');
  expect(await read('sr6/mindlink/index.html')).toContain('href="/sr6/offerings/"');
});

test('a renamed rule’s old address leads to it', async () => {
  expect(await read('sr6/gifts/index.html')).toContain('url=/sr6/offerings/');
});

test('prose and calculator take a number from one place', async () => {
  const page = await read('sr6/summoning/index.html');
  expect(page).toContain('<span class="num">7</span>');
  expect(page).toContain('<th>30</th>');
});
