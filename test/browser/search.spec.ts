import * as fc from 'fast-check';
import { ask } from '../support/ask.ts';
import { expect, test } from './reader.ts';

const first = (page) => page.locator('#results a').first();

async function searchFrom(page, address, query) {
  await page.goto(address);
  await page.keyboard.press('/');
  await ask(page, query);
}

test('search is not started before the reader reaches for it', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => request.headers().purpose || requests.push(request.url()));
  for (const address of ['./', 'sr6/summoning/']) await page.goto(address);
  expect(requests.filter((url) => /search|pagefind/.test(url))).toEqual([]);
});

test('a name is answered without waiting for Pagefind', async ({ page }) => {
  await page.route('**/pagefind/**', () => {});
  await page.goto('about/');
  await page.keyboard.press('Control+k');
  await page.keyboard.type('gaurdian');
  await expect(page.locator('#results a').first()).toContainText(/Guardian spirit\s*SR6.*warrior/);
  await expect(page.locator('#results')).toHaveAttribute('aria-busy', 'true');
});

test('a question’s likeliest page shows while the text is on its way', async ({ page }) => {
  await page.route('**/search/sections/*', () => {});
  await page.goto('about/');
  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill('Our samurai got caught by Engulf last night. What does he roll?');
  await expect(first(page)).toContainText('Engulf');
  await expect(page.locator('#results')).toHaveAttribute('aria-busy', 'true');
});

test('the system being read comes first, unless the query names another', async ({ page }) => {
  await page.goto('sr4/traditions/');
  await page.keyboard.press('/');
  for (const [query, address] of [
    ['banishing', 'sr4/banishing'],
    ['banishing sixth edition', 'sr6/banishing'],
    ['venom', 'sr4/powers/venom'],
  ]) {
    await page.getByRole('searchbox').fill(query);
    await expect(page.locator('#results a').first()).toHaveAttribute('href', `/rules/${address}/`);
  }
});

test('search works wholly by keyboard, and says what it found', async ({ page }) => {
  await page.goto('about/');
  await page.keyboard.press('/');
  await page.keyboard.type('drain');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Enter opens the first, Drain.');
  const second = await page.locator('#results a').nth(1).getAttribute('href');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(page).toHaveURL(second);
});

test('Back from a result finds the question on the search page', async ({ page }) => {
  await page.goto('search/?q=drain');
  await expect(page.locator('#results a').first()).toContainText('Drain');
  await page.getByRole('searchbox').fill('venom');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/powers\/venom/);
  await page.goBack();
  await expect(page).toHaveURL(/\?q=venom$/);
});

test('nonsense gets no results, and a way on', async ({ page }) => {
  await page.goto('search/?q=<img src=x>aardvark');
  await expect(page.locator('search').getByRole('status')).toContainText('Nothing matches “<img src=x>aardvark”');
  await page.locator('search').getByRole('link', { name: 'glossary' }).click();
  await expect(page).toHaveURL(/glossary/);
});

test('any query ends in results or a message', async ({ page }) => {
  await page.goto('search/?q=drain');
  const words = fc
    .array(
      fc.constantFrom('drain', 'sr5', 'bw', 'the', '"', '(', '__proto__', 'constructor', 'é', '<b>', 'x'.repeat(90)),
    )
    .map((some) => some.join(' '));
  for (const query of await fc.sample(fc.oneof(words, fc.string({ unit: 'grapheme' })), { seed: 2027, numRuns: 80 })) {
    if (!query.trim()) continue;
    const found = await ask(page, query);
    await expect(page.locator('search p').first(), query).toContainText(found.length > 0 ? 'found' : 'Nothing matches');
  }
});

test('a result shows the answering sentence with my words marked, and opens at it', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await searchFrom(page, 'about/', 'how long does a spirit stay');
  await expect(first(page).locator('p')).toContainText('sunrise');
  await expect(first(page).locator('mark').filter({ hasText: /stay/ }).first()).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/sr6\/summoning\/#duration$/);
  await expect(page.locator('#duration')).toBeInViewport();
});

test('a table’s row opens in view', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await searchFrom(page, 'about/', 'sr5 zoroastrianism');
  await first(page).click();
  await expect(page.getByRole('row', { name: /Zoroastrianism/ })).toBeInViewport();
});

test('other editions fold under the result, and the remembered game comes first', async ({ page }) => {
  await page.goto('search/');
  await page.evaluate(() => Object.assign(document.documentElement.dataset, { game: 'sr5' }));
  const found = await ask(page, 'venom');
  expect(found.filter((address) => address.endsWith('/venom/'))).toEqual(['/sr5/powers/venom/']);
  await expect(page.locator('#results li').first().locator('.also-in a')).toHaveText(['SR6', 'SR4']);
});

test('a result on this page closes the dialog and scrolls, and keeps Force and picks', async ({ page }) => {
  await searchFrom(page, 'sr6/spirits/fire/?force=7&optional=fear', 'fire spirit skills');
  await page.evaluate(() => Object.assign(window, { stayed: true }));
  await first(page).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL(/\?force=7&optional=fear#./);
  await page.keyboard.press('/');
  await ask(page, 'fire 9');
  await first(page).click();
  await expect(page.locator('input[name=force]')).toHaveValue('9');
  await expect(page.getByRole('checkbox', { name: 'Fear' })).toBeChecked();
  expect(await page.evaluate(() => window.stayed)).toBe(true);

  await searchFrom(page, 'glossary/', 'BWC');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.locator('#bwc')).toBeInViewport();
});

test('a spirit and a Force show the key numbers, and open at that Force', async ({ page }) => {
  await searchFrom(page, 'about/', 'sr5 force 5 man');
  await expect(first(page)).toContainText(/Force 5.*Bod 6, Agi 5, Rea 7, Str 3/);
  await ask(page, 'fire 99');
  await expect(first(page)).toContainText(/No figures.*30/);
  await ask(page, 'fire 6');
  await expect(first(page)).toContainText(/Force 6.*Bod 7, Agi 8, Rea 9, Str 4/);
  await page.keyboard.press('Enter');
  await expect(page.locator('input[name=force]')).toHaveValue('6');
  await page.getByRole('navigation', { name: 'Spirit types' }).getByRole('link', { name: 'Air' }).click();
  await expect(page).toHaveURL(/spirits\/air\/\?force=6/);
});

test('Back from a result to the home page finds the question and its results', async ({ page }) => {
  await searchFrom(page, './', 'venom');
  await first(page).click();
  await expect(page).toHaveURL(/powers\/venom/);
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('venom');
  await expect(first(page)).toContainText('Venom');
});

test('a subject that we don’t cover says so, and a weak match is shown as one', async ({ page }) => {
  await searchFrom(page, 'about/', 'spirit aardvarks');
  await expect(first(page)).toContainText('Weak match');
  await ask(page, 'spirit pacts');
  await expect(first(page)).toContainText(/Spirit pacts\s*Not covered/);
  await first(page).click();
  await expect(page.locator('#spirit-pacts')).toBeInViewport();
});

test('a pasted question fetches only its own system’s text, and nothing for each result', async ({ page }) => {
  await page.goto('sr5/');
  const requests = [];
  page.context().on('request', (request) => requests.push(new URL(request.url()).pathname));
  await page.keyboard.press('/');
  const found = await ask(page, '[SR5] New GM here. Does a bound spirit lose its services when it is disrupted?');
  expect(found.length).toBeGreaterThan(1);
  const text = requests.filter((path) => /pf_|sections/.test(path));
  expect(text).toContain('/rules/search/sections/sr5.json');
  expect(text.filter((path) => !/sr5.*(json|index|meta)$/.test(path))).toEqual([]);
});

test('a ruling opens in view', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await searchFrom(page, 'about/', 'does a water engulf leave its victim wet');
  await first(page).click();
  await expect(page.locator('.ruling', { hasText: 'victim Wet' })).toBeInViewport();
});

test('after Back the dialog has the question again, ready to be typed over', async ({ page }) => {
  await searchFrom(page, 'about/', 'venom');
  await first(page).click();
  await expect(page).toHaveURL(/powers\/venom/);
  await page.goBack();
  await page.keyboard.press('/');
  await expect(page.getByRole('searchbox')).toHaveValue('venom');
  await page.keyboard.type('drain');
  await expect(page.getByRole('searchbox')).toHaveValue('drain');
});
