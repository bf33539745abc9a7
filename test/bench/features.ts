import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildCopy } from '../support/site-copy.ts';
import { newPhone } from './phone.ts';
import { largeTable, usualTable } from './tables.ts';

const SAVE = readFileSync(new URL('../cases/characters/heron.chum5', import.meta.url), 'utf8');
const PATIENT = { timeout: 600_000 };

/** How long some work takes, and what the host sends meanwhile. */
async function measure(site, work) {
  site.sent.length = 0;
  const start = performance.now();
  await work();
  const own = site.sent.filter(({ ahead }) => !ahead);
  return {
    ms: Math.round(performance.now() - start),
    files: own.length,
    bytes: own.reduce((sum, { bytes }) => sum + bytes, 0),
  };
}

async function withPhone(browser, site, stored, work) {
  const page = await newPhone(browser, site.url, stored);
  const outcome = await work(page);
  await page.close();
  return outcome;
}

async function openTable(page, site) {
  await page.goto(`${site.url}table/`);
  await page.waitForFunction(() => document.querySelector('#table:not([data-waiting])'));
}

const opening = (browser, site, table) =>
  withPhone(browser, site, { 'conjury-table': table('vex') }, (page) => measure(site, () => openTable(page, site)));

const addingToFight = (browser, site) =>
  withPhone(browser, site, {}, async (page) => {
    await page.goto(`${site.url}sr5/spirits/fire/`, { waitUntil: 'networkidle' });
    return measure(site, async () => {
      await page.getByRole('button', { name: 'Add to fight' }).click();
      await page.waitForFunction(() => document.querySelector('#added a'));
    });
  });

/** A large save is mostly gear, which the reader has to get past. */
function withGear(megabytes) {
  const gear = '<gear><name>Rope</name><category>Tools</category><rating>0</rating><qty>1</qty></gear>';
  return SAVE.replace('</character>', `<gears>${gear.repeat((megabytes * 1e6) / gear.length)}</gears></character>`);
}

const importing = (browser, site, text) =>
  withPhone(browser, site, {}, async (page) => {
    await openTable(page, site);
    return measure(site, async () => {
      await page
        .locator('[type=file]')
        .setInputFiles({ name: 'mine', mimeType: 'text/xml', buffer: Buffer.from(text) });
      await page.waitForFunction(() => /Summoning/.test(document.getElementById('table').textContent), null, PATIENT);
    });
  });

/** Runs in the page: whether this build's copy is the one that serves. */
async function isServing(build) {
  const { installing, waiting, active } = (await navigator.serviceWorker.getRegistration()) ?? {};
  const isSaved = (await caches.keys()).some((name) => name.endsWith(build));
  return isSaved && !installing && !waiting && active?.state === 'activated';
}

async function savingAndUpdating(browser, site) {
  const edit = (text) => text.replace('You and your spirit share', 'You and your spirit trade');
  const next = await buildCopy('bench-next', { 'content/rules/sr6/mindlink.mdx': edit }, site.settings);
  const { folder } = site;
  return withPhone(browser, site, {}, async (page) => {
    const served = async () => {
      const { id } = JSON.parse(readFileSync(join(site.folder, 'offline/build.json'), 'utf8'));
      while (!(await page.evaluate(isServing, id))) await page.waitForTimeout(100);
    };
    await page.goto(`${site.url}offline/`, { waitUntil: 'networkidle' });
    const save = await measure(site, () => page.getByRole('button', { name: 'Save for offline' }).click().then(served));
    site.folder = join(next.folder, 'dist');
    const update = await measure(site, () => page.goto(`${site.url}about/`).then(served));
    site.folder = folder;
    return { 'Save for offline': save, 'Its update after one word has changed': update };
  });
}

export const featureTimes = async (browser, { Conjury: site }) => ({
  'Opening a table with a fight': await opening(browser, site, usualTable),
  'The same with 5,000 log entries': await opening(browser, site, largeTable),
  'The first “Add to fight”': await addingToFight(browser, site),
  'Previewing a save of 4 KB': await importing(browser, site, SAVE),
  'Previewing a save of 1 MB': await importing(browser, site, withGear(1)),
  'Previewing a save of 10 MB': await importing(browser, site, withGear(10)),
  ...(await savingAndUpdating(browser, site)),
});
