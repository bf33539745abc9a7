// Controls, address and answer agree, however the player comes back to a page.
import { launchOptions } from '../support/chromium.ts';
import { copied, expect, input, output, results, test } from './reader.ts';
import { pagesIn } from './sites.ts';
import { button } from './table.ts';

/** Leaves and comes Back. Playwright turns the back/forward cache off, so the page is built afresh. */
async function leaveAndReturn(page) {
  await page.locator('a.brand').click();
  await expect(page).not.toHaveURL(/\?/);
  await page.goBack();
}

test('after Back, menus and answer are those that were left', async ({ page }) => {
  await page.goto('pdq/summoning/');
  await input(page, 'spirit-rank').selectOption('6');
  await input(page, 'rank').selectOption('0');
  await leaveAndReturn(page);
  await expect(output(page, 'success')).toHaveText('0%');
  await expect(input(page, 'spirit-rank')).toHaveValue('6');
  await expect(input(page, 'rank')).toHaveValue('0');
});

test('the same holds for a page that comes out of the back/forward cache', async ({ playwright, baseURL }) => {
  // The headless shell has no such cache.
  const browser = await playwright.chromium.launch({
    ...launchOptions(),
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  });
  const page = await browser.newPage();
  await page.goto(`${baseURL}pdq/summoning/`);
  await input(page, 'spirit-rank').selectOption('6');
  await input(page, 'rank').selectOption('0');
  await page.evaluate(() => addEventListener('pageshow', ({ persisted }) => Object.assign(window, { persisted })));
  await page.goto(`${baseURL}about/`);
  // Playwright loses track of a restored page, so it is asked directly.
  const devtools = await page.context().newCDPSession(page);
  const ask = (expression) =>
    devtools.send('Runtime.evaluate', { expression }).then(({ result }) => result.value, String);
  await ask('history.back()');
  const seen =
    '[window.persisted, ...["select[name=rank]", "output[name=success]"].map((one) => document.querySelector(one)?.value)].join()';
  await expect.poll(() => ask(seen)).toBe('true,0,0%');
  await browser.close();
});

test('a roll inside a rule lasts through a reload, a discarded tab, print and Full page', async ({ page, context }) => {
  await page.goto('sr6/summoning/');
  await input(page, 'force').fill('7');
  await button(page, 'Roll').click();
  await button(page, 'Roll the dice').click();
  await expect(page.locator('.frame .dice span')).toHaveCount(12 + 14 + 11);
  const faces = await page.locator('.frame .dice span').allTextContents();
  const expectSame = async (tab) => {
    await expect(tab.locator('.frame .dice span')).toHaveText(faces);
    await expect(input(tab, 'force')).toHaveValue('7');
  };
  await page.reload();
  await expectSame(page);
  const restored = await context.newPage();
  await restored.goto(page.url());
  await restored.emulateMedia({ media: 'print' });
  await expectSame(restored);
  await expect(restored.locator('.answer')).toBeVisible();
  await page.getByRole('link', { name: 'Full page' }).click();
  await expect(page).toHaveURL(/tools\/sr6-summon/);
  await expectSame(page);
});

test('every calculator inside a page keeps a change through a reload', async ({ page, request }) => {
  test.slow();
  let found = 0;
  for (const address of pagesIn().filter((one) => !one.startsWith('tools/'))) {
    if (!(await (await request.get(`./${address}`)).text()).includes('class="frame"')) continue;
    found++;
    await page.goto(address);
    const control = page.locator('.frame :is(.stepper input, select)').first();
    await control.press((await control.evaluate(({ tagName }) => tagName)) === 'SELECT' ? 'End' : 'ArrowUp');
    const before = [await control.inputValue(), await results(page)];
    await expect(page, address).toHaveURL(/\?/);
    await page.reload();
    expect([await control.inputValue(), await results(page)], address).toEqual(before);
  }
  expect(found).toBeGreaterThan(30);
});

test('Back from a heading brings back that entry’s inputs', async ({ page }) => {
  await page.goto('compare/');
  await input(page, 'force').fill('3');
  const atThree = await results(page);
  await page.evaluate(() => document.querySelector('a[href="#contents"], a[href="#main"]').click());
  await input(page, 'force').fill('9');
  await page.goBack();
  await expect(input(page, 'force')).toHaveValue('3');
  await expect(page).toHaveURL(/force=3&/);
  expect(await results(page)).toEqual(atThree);
  await page.goForward();
  await expect(input(page, 'force')).toHaveValue('9');
});

test('the page’s own Copy link carries what was chosen on it', async ({ page }) => {
  await page.goto('sr6/spirits/?powers=concealment,movement');
  await page.getByRole('checkbox', { name: 'Fear' }).check();
  expect(await copied(page, button(page.locator('.trail'), 'Copy link'))).toMatch(
    /[?&]powers=concealment,movement,fear$/,
  );
});

test('My dice asks for dice until they are given, and again when a box is emptied', async ({ page }) => {
  await page.goto('bw/summoning-a-spell/');
  await button(page, 'My dice').click();
  await expect(page.locator('.answer')).toContainText('Enter My successes');
  await page.goto('tools/sr6-summon/?mode=dice&hits=5&spirit-hits=2');
  await input(page, 'spirit-hits').fill('');
  await page.reload();
  await expect(page.locator('.answer')).toContainText('Enter Spirit’s hits.');
  expect(await results(page)).toEqual({});
});

test('Edge is offered once the dice have fallen, and leaves them as they fell', async ({ page }) => {
  await page.goto('tools/sr6-summon/?mode=roll&magic=2&skill=2&willpower=1&drain-attribute=1&force=1');
  await expect(input(page, 'late')).toHaveCount(0);
  await page.goto(`${page.url()}&roll=52222222`);
  await input(page, 'late').selectOption('reroll');
  await expect(page.locator('.dice .later')).toHaveCount(3);
  await expect(page.locator('.dice span:not(.later)')).toHaveText([...'52222222']);
  const faces = await page.locator('.dice span').allTextContents();
  await page.reload();
  await expect(page.locator('.dice span')).toHaveText(faces);
});

const TROUBLES = { fails: (route) => route.abort(), hangs: () => {} };

for (const [how, trouble] of Object.entries(TROUBLES)) {
  test(`when a calculator’s script ${how}, a link shows no number, and can be retried`, async ({ page }) => {
    // The script is asked for twice if its preload fails.
    let isMended = false;
    await page.route('**/sr6-summon.*.js', (route) => (isMended ? route.continue() : trouble(route)));
    await page.goto('tools/sr6-summon/?force=11', { waitUntil: 'commit' });
    await expect(page.getByRole('alert')).toContainText('check your connection', { timeout: 15_000 });
    await expect(page.locator('output, .frame input').filter({ visible: true })).toHaveCount(0);
    await expect(page.getByText('Read the rule')).toBeVisible();
    isMended = true;
    await button(page, 'Retry').click();
    await expect(page.locator('.answer')).toContainText('At Force 11');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  test(`when the dice’s script ${how}, a linked roll shows no number, and can be retried`, async ({ page }) => {
    await page.route('**/contest*.js', trouble, { times: 1 });
    await page.goto('tools/sr6-summon/?mode=dice&hits=5');
    await expect(page.getByRole('alert')).toContainText('The dice roller has not loaded', { timeout: 15_000 });
    expect(await results(page)).toEqual({});
    await button(page, 'Retry').click();
    await expect(output(page, 'services')).toHaveText('5');
  });

  test(`when Quote’s script ${how}, the page says so, and a retry keeps the inputs`, async ({ page }) => {
    await page.route('**/quote-dialog.*.js', trouble, { times: 1 });
    await page.goto('tools/sr6-summon/');
    await input(page, 'force').fill('9');
    await button(page, 'Quote').click();
    await expect(page.getByRole('alert')).toContainText('Quote has not loaded', { timeout: 15_000 });
    await button(page, 'Retry').click();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await button(page, 'Quote').click();
    await expect(page.getByRole('dialog')).toContainText('At Force 9');
  });
}

test('a spirit’s link shows none of the default’s numbers when its script fails', async ({ page }) => {
  await page.route('**/_astro/*.js', TROUBLES.fails);
  await page.goto('sr6/spirits/fire/?force=11');
  await expect(page.getByRole('alert')).toBeVisible();
  expect(await page.locator('[data-island]').innerText()).not.toMatch(/\d+ dice|Force 4|\b4 Physical/);
  await expect(page.locator('output').filter({ visible: true })).toHaveCount(0);
});
