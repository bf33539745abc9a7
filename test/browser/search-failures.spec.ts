import { ask } from '../support/ask.ts';
import { redeploy, test } from './host.ts';
import { expect } from './reader.ts';

const status = (page) => page.locator('search').getByRole('status');
const first = (page) => page.locator('#results a').first();
const tryAgain = (page) => page.getByRole('button', { name: 'Try again' }).click();

// "Flytrap" is in a page's text and in no name. Naming SR5 brings in that system's index.
async function searchInDialog(page, site, query = 'flytrap') {
  await page.goto(`${site.url}about/`);
  await page.keyboard.press('/');
  await page.keyboard.type(query);
}

for (const fault of ['drop', 'cut', 'refuse']) {
  test(`another system is not answered from part of its index when its file is ${fault}`, async ({ page, site }) => {
    await page.goto(`${site.url}search/?q=accident`);
    await expect(status(page)).toContainText('found');
    site[fault] = /pf_index/;
    await ask(page, 'sr5 accident weakness');
    await expect(status(page)).toContainText('could not be searched');
    site.mend();
    await tryAgain(page);
    await expect(status(page)).toContainText('found');
  });
}

test('after a deploy has failed a search, the next one knows the new names', async ({ page, site }) => {
  await page.goto(`${site.url}search/?q=accident`);
  await expect(status(page)).toContainText('found');
  await redeploy(site, { 'search/names.json': (names) => names.replaceAll('"Plant spirit"', '"Green spirit"') });
  site.refuse = /pf_index/;
  await ask(page, 'sr5 weakness');
  await expect(status(page)).toContainText('could not be searched');
  site.mend();
  await ask(page, 'flytrap');
  await expect(first(page)).toContainText('Green spirit');
});

for (const file of ['pagefind-worker', 'pagefind.js', 'pf_meta', 'wasm', 'pf_index', 'text.json', 'sections']) {
  test(`search recovers in place after ${file} fails`, async ({ page, site }) => {
    site.drop = new RegExp(file);
    await searchInDialog(page, site);
    await expect(status(page)).toContainText('could not be searched');
    site.mend();
    await tryAgain(page);
    await expect(first(page)).toContainText('Plant spirit');
    await expect(page).toHaveURL(/about/);
  });
}

test('while the index hangs search says so, drops the last answer, gives up, and recovers', async ({ page, site }) => {
  await page.clock.install();
  await page.goto(`${site.url}search/?q=accident`);
  await expect(status(page)).toContainText('found');
  site.hang = /pf_index/;
  await page.getByRole('searchbox').fill('sr5 weakness');
  await expect(status(page)).toHaveText('Searching…');
  await expect(page.locator('#results')).not.toContainText('Accident');
  await page.clock.fastForward('00:16');
  await expect(status(page)).toContainText('could not be searched');
  site.mend();
  await tryAgain(page);
  await expect(status(page)).toContainText('found');
});

for (const [fault, file] of [
  ['drop', 'names.json'],
  ['hang', 'names.json'],
  ['drop', 'search-box'],
]) {
  test(`search that can’t load (${fault} ${file}) says so, and a retry keeps the question`, async ({ page, site }) => {
    await page.clock.install();
    site[fault] = new RegExp(file);
    await searchInDialog(page, site);
    await page.clock.fastForward('00:11');
    await expect(status(page)).toContainText('Search could not load');
    site.mend();
    await tryAgain(page);
    await expect(first(page)).toContainText('Plant spirit');
  });
}
