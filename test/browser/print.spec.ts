import { expect, test } from './reader.ts';

const pagesOf = async (page, format) => String(await page.pdf({ format })).match(/\/Type \/Page\b/g).length;

for (const system of ['sr6', 'sr5', 'sr4', 'pdq', 'bw']) {
  test(`the ${system} cheat sheet prints on one page`, async ({ page }) => {
    await page.goto(`${system}/cheat-sheet/`);
    expect([await pagesOf(page, 'A4'), await pagesOf(page, 'Letter')]).toEqual([1, 1]);
  });
}

test('a chapter prints without the site around it, dark on light', async ({ page }) => {
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await page.goto('sr6/chapters/conjuring/');
  await expect(page.locator('.site, #contents, .copy').filter({ visible: true })).toHaveCount(0);
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(34, 29, 40)');
});

test('spirits print as cards at the chosen Force', async ({ page }) => {
  await page.goto('sr6/spirits/air/?force=7');
  await page.getByRole('link', { name: 'Print it as a card' }).click();
  await expect(page.locator('.card')).toHaveCount(1);
  await expect(page.locator('.card')).toContainText(/Force 7.*Engulf \(Air\)17 dice9 Stun/);
  expect(await pagesOf(page, 'A4')).toBe(1);
  await page.getByLabel('Spirit', { exact: true }).selectOption('all');
  await expect(page.locator('.card')).toHaveCount(10);
});

test('a system’s page leads to its cheat sheet and cards, which have a Print button', async ({ page }) => {
  await page.addInitScript(() => Object.assign(window, { print: () => Object.assign(window, { printed: true }) }));
  for (const name of ['Cheat sheet', 'Spirit cards']) {
    await page.goto('sr5/');
    await page.locator('.handouts').getByRole('link', { name }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await page.locator('[data-waiting]').first().waitFor({ state: 'detached' });
    await page.getByRole('button', { name: 'Print' }).click();
    expect(await page.evaluate(() => window.printed), name).toBe(true);
  }
});

test('a ruling prints open', async ({ page }) => {
  await page.emulateMedia({ media: 'print' });
  await page.goto('sr6/summoning/');
  const ruling = page.locator('.ruling').first();
  const printed = await ruling.locator('summary').evaluate((summary) => getComputedStyle(summary, '::after').content);
  expect(await ruling.locator('p').textContent()).toBe(`${JSON.parse(printed)} Why we read it so`);
});
