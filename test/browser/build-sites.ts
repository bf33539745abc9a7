import assert from 'node:assert';
import { readFile } from 'node:fs/promises';
import { copyBuilt } from '../support/copy-built.ts';
import { buildCopy } from '../support/site-copy.ts';
import { DIST, SITES, SMALL_DIST } from './sites.ts';

/** The manual's examples, each a fence titled with its path, saved as a Windows editor would. */
async function examplesInTheManual() {
  const manual = await readFile(new URL('../../docs/content.md', import.meta.url), 'utf8');
  const fences = [...manual.matchAll(/^(`{3,4})mdx title="([^"]+)"\n(.*?)^\1$/gms)];
  assert.equal(fences.length, 2);
  return Object.fromEntries(fences.map(([, , path, text]) => [path, () => `\uFEFF${text.replaceAll('\n', '\r\n')}`]));
}

const moved = { 'content/rules/sr6/drain.mdx': (text) => text.replace('---\n', '---\nformerly: [/sr6/old-drain/]\n') };

const authored = {
  ...(await examplesInTheManual()),
  'content/published.txt': (text) => `${text}/sr6/gifts/\n/sr6/gifts/#making-one\n`,
  'src/rules/shadowrun/sr6/numbers.ts': (text) => text.replace('forceCapPerMagic = 3', 'forceCapPerMagic = 7'),
};

const builds = await Promise.all([
  buildCopy('base', moved, SITES.base.settings),
  buildCopy('root', { ...moved, ...authored }, SITES.root.settings),
]);
for (const { failed, log } of builds) if (failed) throw new Error(log);
await copyBuilt(DIST, SMALL_DIST, { without: /^(cards|sr5|sr4|bw|pdq|tools|sr6.(?!mindlink)|_astro.(sr\d|bw|pdq)-)/ });
