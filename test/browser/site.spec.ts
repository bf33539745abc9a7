import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../support/site-copy.ts';
import { expect, test } from './reader.ts';
import { pagesIn } from './sites.ts';

// 188 px is a 375 px screen at 200% zoom.
for (const width of [375, 188]) {
  test(`a linked heading is in view and uncovered at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: Math.round(width * 1.8) });
    for (const [address, id] of [
      ['sr6/summoning/', 'reagents'],
      ['sr6/spirits/air/', 'its-optional-powers'],
    ]) {
      await page.goto(`${address}#${id}`);
      const onTop = await page.locator(`#${id}`).evaluate((heading) => {
        const { left, top } = heading.getBoundingClientRect();
        return document.elementFromPoint(left + 2, top + 2) === heading;
      });
      expect(onTop, address).toBe(true);
    }
  });
}

test('the base path and its pages open with or without the last slash', async ({ page }) => {
  for (const address of ['/rules', '/rules/', '/rules/sr6/drain'])
    expect((await page.goto(address)).status(), address).toBe(200);
});

test('a missing page searches for the words of its address', async ({ page }) => {
  expect((await page.goto('sr6/the/mindlink/')).status()).toBe(404);
  await expect(page.locator('#results a').first()).toHaveAttribute('href', '/rules/sr6/mindlink/');
});

test('the search page reads and writes its query', async ({ page }) => {
  await page.goto('search/?q=banishing');
  await expect(page.locator('#results')).toHaveAttribute('aria-busy', 'false');
  await expect(page.locator('#results a').first()).toHaveAttribute('href', /banish/);
  await page.keyboard.press('Control+k');
  await page.keyboard.type('venom');
  await expect(page).toHaveURL(/\?q=venom$/);
  await expect(page.locator('#results a').first()).toHaveAttribute('href', '/rules/sr6/powers/venom/');
});

test('a chosen theme lasts', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  await page.goto('sr6/drain/');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('every address and heading is on the published list', async () => {
  const list = async (path) => (await readFile(join(ROOT, path), 'utf8')).split(/\s+/);
  const recorded = new Set(await list('content/published.txt'));
  const built = await list('.cache/sites/base/.astro/published.txt');
  expect(built.length).toBeGreaterThan(500);
  expect(
    built.filter((link) => !recorded.has(link) && !link.includes('old-drain')),
    'Run ./run record-links',
  ).toEqual([]);
});

test('without SITE_URL no page names a host', async () => {
  const dist = join(ROOT, '.cache/sites/root/dist');
  for (const address of pagesIn(dist)) {
    expect(await readFile(join(dist, address.replace(/(^|\/)$/, '$1index.html')), 'utf8'), address).not.toMatch(
      /localhost|127\.0\.0\.1|rel="canonical"/,
    );
  }
});

test('the security policy stops a script that is not ours', async ({ context }) => {
  const page = await context.newPage();
  await page.goto('sr6/summoning/');
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});
