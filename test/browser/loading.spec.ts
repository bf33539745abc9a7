import { saveData } from '../support/save-data.ts';
import { test } from './host.ts';
import { expect } from './reader.ts';
import { SAMPLE_2 } from './table.ts';

test.use({ viewport: { width: 390, height: 844 } });

const fetchedAhead = (site) => site.sent.filter(({ ahead }) => ahead);

async function readToTheEnd(page, url) {
  await page.goto(url, { waitUntil: 'networkidle' });
  for (const heading of await page.locator('main h2').all()) await heading.scrollIntoViewIfNeeded();
  await page.waitForTimeout(500);
}

test('a link in view opens without asking the host again', async ({ page, site }) => {
  await page.goto(`${site.url}sr6/services/`, { waitUntil: 'networkidle' });
  await page.locator('.prose a[href="/rules/sr6/summoning/"]').first().click();
  await expect(page.locator('h1')).toHaveText('Summoning');
  expect(site.sent.filter(({ path }) => path === '/rules/sr6/summoning/')).toEqual([
    expect.objectContaining({ ahead: true }),
  ]);
});

for (const address of ['sr6/', 'sr5/fighting-spirits/', 'sr6/spirits/air/', 'tools/']) {
  test(`/${address} fetches at most 100 KB ahead`, async ({ page, site }) => {
    await readToTheEnd(page, site.url + address);
    const bytes = fetchedAhead(site).reduce((sum, one) => sum + one.bytes, 0);
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThanOrEqual(100_000);
  });
}

test('nothing is fetched ahead for a reader who saves data', async ({ page, site }) => {
  await saveData(page);
  await readToTheEnd(page, `${site.url}sr6/`);
  expect(fetchedAhead(site)).toEqual([]);
});

for (const address of [
  'tools/sr6-banish/?mode=dice&hits=5&spirit-hits=2',
  'sr6/spirits/air/?force=12&optional=fear,energy-aura:cold',
  'sr6/summoning/',
  'tools/sr6-summon/',
  'table/',
]) {
  test(`/${address} loads slowly with a saved table and nothing shifts`, async ({ page, site }) => {
    site.slow = true;
    await page.addInitScript((table) => localStorage.setItem('conjury-table', table), SAMPLE_2);
    await page.goto(site.url + address, { waitUntil: 'networkidle' });
    await expect(page.locator('[data-waiting]')).toHaveCount(0);
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().map(({ value }) => value);
    });
    expect(shifts).toEqual([]);
  });
}
