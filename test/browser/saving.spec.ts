import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { redeploy, save, saved, serving, status, test } from './host.ts';
import { expect } from './reader.ts';
import { SMALL_DIST } from './sites.ts';

test.use({ dist: SMALL_DIST });

const RULE = 'sr6/mindlink/';
const titled = (title) => ({ [`${RULE}index.html`]: (html) => html.replace(/<title>.*?</, `<title>${title}<`) });
const press = (page, name) => page.getByRole('button', { name }).click();

async function opensAs(page, site, title) {
  await page.goto(site.url + RULE);
  await expect(page).toHaveTitle(title);
}

test('removed and saved again with a second tab open, the copy is whole, and both tabs say so', async ({
  page,
  context,
  site,
}) => {
  await save(page, site);
  await saved(page);
  const other = await context.newPage();
  await other.goto(`${site.url}offline/`);
  await saved(other);
  await press(page, 'Remove the saved copy');
  for (const tab of [page, other]) await expect(status(tab)).toContainText('not saved');
  await press(page, 'Save for offline');
  for (const tab of [page, other]) await saved(tab);
  await site.stop();
  await opensAs(page, site, /^Mindlink/);
});

test('a copy whose files have gone is not called saved, and can be saved again', async ({ page, site }) => {
  await save(page, site);
  await saved(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect(status(page)).toContainText('not saved');
  await press(page, 'Save for offline');
  await saved(page);
  await site.stop();
  await opensAs(page, site, /^Mindlink/);
});

test('when a new build is announced but not delivered, the saved copy serves', async ({ page, site }) => {
  await save(page, site);
  await saved(page);
  await redeploy(site, titled('New'));
  for (const fault of ['drop', 'cut', 'stall']) {
    Object.assign(site.mend(), { [fault]: /mindlink/ });
    await opensAs(page, site, /^Mindlink/);
  }
});

test('a page of a new build whose signal then goes carries on with the saved copy', async ({ page, site }) => {
  await save(page, site);
  await saved(page);
  await redeploy(site, titled('New'));
  site.refuse = /sw\.js/;
  await opensAs(page, site, 'New');
  await site.stop();
  await page.keyboard.press('/');
  await page.keyboard.type('flytrap');
  await expect(page.locator('#results a').first()).toContainText('Plant spirit');
});

test('a host that never answers holds up only the first page, and is heard when it is back', async ({
  page,
  context,
  site,
}) => {
  await save(page, site);
  await saved(page);
  site.hang = /./;
  await opensAs(page, site, /^Mindlink/);
  const devtools = await context.newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');

  // From here the host would answer at once with a new page, so the old one shows that nobody waited for it.
  await redeploy(site, titled('New'));
  await site.stop();
  Object.assign(site.mend(), { refuse: /sw\.js/ });
  await site.restart();
  await opensAs(page, site, /^Mindlink/);
  await expect.poll(() => page.reload().then(() => page.title())).toBe('New');
});

test('a stalled file fails the save, through a reload, and it can be tried again', async ({ page, site }) => {
  site.stall = /mindlink/;
  await save(page, site);
  await expect.poll(() => site.requests).toContain(`/rules/${RULE}`);
  await page.reload();
  await expect(status(page)).toHaveText('Saving…');
  await expect(status(page)).toContainText('Saving failed', { timeout: 60_000 });
  site.mend();
  await press(page, 'Save for offline');
  await saved(page);
});

test('a page reloaded during a save says when it is saved', async ({ page, context, site }) => {
  const { promise: reloaded, resolve } = Promise.withResolvers();
  await context.route(`**/${RULE}`, (route) => reloaded.then(() => route.continue()));
  await save(page, site);
  await expect(page.getByRole('progressbar')).toHaveAttribute('value');
  await page.reload();
  await expect(status(page)).toHaveText('Saving…');
  resolve();
  await saved(page);
});

test('a save that can’t start says so, and can be tried again', async ({ page, site }) => {
  await page.clock.install();
  site.hang = /build\.json/;
  await page.goto(`${site.url}offline/`);
  await press(page, 'Save for offline');
  await expect(status(page)).toHaveText('Saving…');
  await page.clock.fastForward('00:16');
  await expect(status(page)).toContainText('Saving failed: there is no connection');
  site.mend();
  await press(page, 'Save for offline');
  await saved(page);
});

for (const fault of ['drop', 'hang']) {
  test(`the copy can be removed while requests ${fault}`, async ({ page, site }) => {
    await save(page, site);
    await saved(page);
    site[fault] = /./;
    await page.reload();
    await saved(page);
    await press(page, 'Remove the saved copy');
    await expect(status(page)).toContainText('not saved');
    expect(await page.evaluate(() => caches.keys())).toEqual([]);
  });
}

test('the offline page says when its script is missing, and offers a retry', async ({ page, site }) => {
  site.drop = /SaveForOffline/;
  await page.goto(`${site.url}offline/`);
  await expect(page.getByRole('alert')).toContainText('check your connection');
  site.mend();
  await press(page, 'Retry');
  await expect(status(page)).toContainText('not saved');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a browser with no navigator.storage, such as WebKitGTK, saves', async ({ page, site }) => {
  await page.addInitScript(() => delete Navigator.prototype.storage);
  await save(page, site);
  await saved(page);
  await expect(status(page)).not.toContainText('could not');
});

test('a copy saved by the worker of 0.1 is updated, and each update fetches only what changed', async ({
  page,
  site,
}) => {
  await redeploy(site, titled('First'));
  const worker = join(site.folder, 'sw.js');
  const [snapshot] = (await readFile(worker, 'utf8')).match(/^const SNAPSHOT = .*\n/);
  await writeFile(worker, snapshot + (await readFile(new URL('../cases/worker-0.1.js.txt', import.meta.url))));
  await page.goto(`${site.url}offline/`);
  await page.evaluate((url) => navigator.serviceWorker.register(`${url}sw.js`).then(() => {}), site.url);
  await serving(page, site.folder);
  await saved(page);

  for (const title of ['Second', 'Third']) {
    await redeploy(site, titled(title));
    site.requests.length = 0;
    await page.goto(`${site.url}about/`);
    await serving(page, site.folder);
    const pages = new Set(site.requests.filter((path) => /\/$|pagefind/.test(path)));
    expect(pages).toEqual(new Set(['/rules/about/', `/rules/${RULE}`]));
    await site.stop();
    await opensAs(page, site, title);
    await site.restart();
  }
});
