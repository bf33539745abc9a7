// Mistakes that only drawing a page finds. A build stops for them too (see mistakes.test.ts), but takes ten times as long.
import { spawn } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { afterAll, expect, test, vi } from 'vitest';
import { ASTRO, ASTRO_ENV, copyProject } from '../support/site-copy.ts';
import { AIR, append, RULE, swap } from './edits.ts';

const PATIENT = { timeout: 30_000, interval: 200 };

const folder = await copyProject('editing');
const server = spawn(process.execPath, [ASTRO, 'dev', '--ignore-lock'], { cwd: folder, env: ASTRO_ENV });
afterAll(() => server.kill());
let terminal = '';
for (const stream of [server.stdout, server.stderr]) {
  stream.setEncoding('utf8').on('data', (text) => {
    terminal += stripVTControlCharacters(text);
  });
}
const site = await vi.waitUntil(() => /http:\/\/localhost:\d+\//.exec(terminal)?.[0], PATIENT);
const statusOf = async (page) => (await fetch(site + page, { method: 'HEAD' })).status;

/** A watcher drops a change that follows another too closely, so the file is saved until the server has read it. */
async function save(file, text) {
  const start = terminal.length;
  const isRead = async () => terminal.includes('Reloaded data', start) || writeFile(join(folder, file), text);
  await vi.waitUntil(isRead, { ...PATIENT, interval: 400 });
}

const ON_AIR = [AIR, 'sr6/spirits/air/'];
const ON_RULE = [RULE, 'sr6/mindlink/'];

test.for([
  ['an unknown variant', ON_AIR, swap('variant: Air', 'variant: Aer'), [AIR, '"Aer"', 'Did you mean "Air"?']],
  [
    'another edition’s skill',
    ['content/spirits/sr5/air.mdx', 'sr5/spirits/air/'],
    swap('Unarmed Combat', 'Close Combat'),
    ['content/spirits/sr5/air.mdx', '"Close Combat", which is not a skill'],
  ],
  [
    'an unknown chapter',
    ON_RULE,
    swap('chapter: spirits', 'chapter: spirit'),
    [RULE, '"spirit"', 'Did you mean "spirits"?'],
  ],
  [
    'an unknown ruling',
    ON_RULE,
    append('<Ruling id="sr6/force-cop" />'),
    [RULE, '"force-cop"', 'Did you mean "force-cap"?'],
  ],
  [
    'a refused example',
    ON_RULE,
    append('<Example of="sr6-summon" inputs="force=99">\nToo much.\n</Example>'),
    [RULE, '"force=99" is refused', 'Force must be', 'Fix: Set the example up'],
  ],
  ['an unknown number', ON_RULE, append('$sr6.forceCapPerMagik'), [RULE, 'Did you mean "$sr6.forceCapPerMagic"?']],
  ['an unknown fence', ON_RULE, append('```formla\nMagic\n```'), [RULE, '"formla"', '```formula']],
  [
    'a wrong formula',
    ['content/powers/sr6/fear.mdx', 'sr6/powers/fear/'],
    swap('pool: Willpower', 'pool: Wilpower'),
    ['powers/sr6/fear.mdx', '"Wilpower + Magic", which is not a formula', 'Fix:'],
  ],
  [
    'an opposite that is not mutual',
    ['content/elements/bw/air.mdx', 'bw/elements/'],
    swap('opposite: earth', 'opposite: fire'),
    ['elements/bw/air.mdx', 'name each other'],
  ],
  [
    'a gap in a table of rolls',
    ['content/unwanted/hungry-ghost.yaml', 'bw/unwanted-summonings/'],
    swap('to: 7', 'to: 6'),
    ['0 rows cover a roll of 7'],
  ],
])(
  '%s fails its page with the file, the value and the fix, until it is mended',
  async ([, [file, page], edit, said]) => {
    const right = await readFile(join(folder, file), 'utf8');
    terminal = '';
    await save(file, edit(right));
    await expect.poll(() => statusOf(page), PATIENT).toBe(500);
    // A page's text is reloaded a moment before its fields, so the page is asked for again.
    for (const words of said) await expect.poll(() => statusOf(page).then(() => terminal), PATIENT).toContain(words);
    await save(file, right);
    await expect.poll(() => statusOf(page), PATIENT).toBe(200);
  },
);
