import { expectNoViolation } from './accessible.ts';
import { expect, test } from './reader.ts';

const popUp = (page, name) => page.getByRole('dialog', { name });
const prone = (page) => page.locator('.prose').getByRole('link', { name: 'Prone' });

test.describe('on a narrow touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

  test('a tap on a status says what it does, until a tap outside', async ({ page }) => {
    await page.goto('sr6/fighting-spirits/');
    await prone(page).tap();
    await expect(popUp(page, 'Prone')).toContainText(/lose 4 dice from melee.*Standing up takes a Minor Action/);
    await expect(popUp(page, 'Prone')).toBeInViewport({ ratio: 1 });
    await expect(page).toHaveURL(/fighting-spirits\/$/);
    await expectNoViolation(page, 'a definition', {}, '#preview');
    const { y, height } = await popUp(page, 'Prone').boundingBox();
    await page.touchscreen.tap(3, y > 150 ? y - 80 : y + height + 80);
    await expect(popUp(page, 'Prone')).toBeHidden();
  });

  test('a double tap on a glossary term leaves it open, and it leads on to the entry', async ({ page }) => {
    await page.goto('sr6/fighting-spirits/');
    const term = page.locator('.prose').getByRole('link', { name: 'soaks' });
    await term.tap();
    await term.tap();
    await popUp(page, 'Soak').getByRole('link', { name: 'Full entry' }).tap();
    await expect(page).toHaveURL(/glossary\/#soak$/);
  });
});

test('the keyboard opens a definition, and gets its place back', async ({ page }) => {
  await page.goto('sr6/fighting-spirits/');
  await prone(page).press('Enter');
  await expect(popUp(page, 'Prone')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(popUp(page, 'Prone')).toBeHidden();
  await expect(prone(page)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(popUp(page, 'Prone')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Full entry' })).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(page.locator('a[href="#example"].anchor')).toBeFocused();
});

test('a clicked definition stays while the mouse passes over other links', async ({ page }) => {
  await page.clock.install();
  await page.goto('sr6/fighting-spirits/');
  await prone(page).click();
  await expect(popUp(page, 'Prone')).toBeVisible();
  await page.locator('.prose a').first().hover();
  await page.clock.runFor(1000);
  await expect(popUp(page, 'Prone')).toBeVisible();
});

test('a definition that can’t be fetched is a plain link', async ({ page }) => {
  await page.route('**/sr6/statuses/', (route) =>
    route.request().isNavigationRequest() ? route.continue() : route.abort(),
  );
  await page.goto('sr6/fighting-spirits/');
  await prone(page).click();
  await expect(page).toHaveURL(/statuses\/#prone$/);
});

test('a status is found by name, and its result opens its entry', async ({ page, request }) => {
  await page.goto('search/?q=dazed');
  await page.locator('#results a').first().click();
  await expect(page).toHaveURL(/sr6\/statuses\/#dazed$/);
  const statuses = await (await request.get('data/statuses.json')).json();
  expect(statuses).toHaveLength(18);
  expect(statuses[0]).toMatchObject({ id: 'sr6/burning', rated: 'number', url: expect.stringMatching(/#burning$/) });
});
