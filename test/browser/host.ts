import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { copyBuilt } from '../support/copy-built.ts';
import { serveStatic } from '../support/static-server.ts';
import { test as base, expect } from './reader.ts';
import { DIST } from './sites.ts';

/** `site` is a host of the test's own, which it may break, stop or redeploy. It starts with the folder `dist`. */
export const test = base.extend({
  dist: [DIST, { option: true }],
  site: async ({ dist }, use) => {
    const site = Object.assign(await serveStatic(dist, '/rules'), { dist });
    await use(site);
    await site.stop();
  },
});

export const status = (page) => page.locator('.offline p');

export async function save(page, site) {
  await page.goto(`${site.url}offline/`);
  await expect(status(page)).toContainText(/\d+ files and [\d.]+ MB/);
  await page.getByRole('button', { name: 'Save for offline' }).click();
}

export const saved = (page) => expect(status(page)).toContainText('Saved.', { timeout: 60_000 });

/** Serves a copy of the built site with `edits` (path → function of the old text) made, as a new build. */
export async function redeploy(site, edits) {
  const folder = test.info().outputPath(crypto.randomUUID());
  await copyBuilt(site.dist, folder, { edits });
  site.folder = folder;
}

/** Waits until the saved copy is of the build in `folder`. */
export async function serving(page, folder) {
  const { id } = JSON.parse(await readFile(join(folder, 'offline/build.json'), 'utf8'));
  const isCurrent = async (build) => {
    const names = await caches.keys();
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return !installing && !waiting && active.state === 'activated' && names.some((name) => name.endsWith(build));
  };
  await expect.poll(() => page.evaluate(isCurrent, id), { timeout: 60_000 }).toBe(true);
}
