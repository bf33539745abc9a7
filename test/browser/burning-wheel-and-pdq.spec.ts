import { expect, input, output, results, test } from './reader.ts';

test('a lynchpin picked on the chart trades Ob for release time', async ({ page }) => {
  await page.goto('bw/hanging-spells/');
  expect(await results(page)).toMatchObject({ 'test-ob': 4, release: 2 });
  await page.locator('.plot i').nth(1).click();
  await expect(output(page, 'release')).toHaveText('1');
  await expect(output(page, 'test-ob')).toHaveText('5');
  await input(page, 'lynchpins').press('ArrowUp');
  await expect(page.getByRole('alert')).toContainText('Lynchpins must be at most 1');
});

test('a failed casting leads on to Tax, or to the Gift’s own failure with the same roll', async ({ page }) => {
  await page.goto('tools/bw-cast/?skill=2&ob=3&will=2&gift=hermitage&mode=roll&roll=1211');
  await expect(page.locator('.answer')).toContainText('Overtax deals 3 damage.');
  await input(page, 'failure').selectOption('gift');
  await expect(page.locator('.answer')).toContainText('You face a Retribution.');
  await expect(page.locator('.dice span')).toHaveText(['1', '2']);
  await page.getByRole('link', { name: 'a Retribution' }).click();
  await expect(page).toHaveURL(/rules\/bw\/gifts\/hermitage\/#special-failure$/);
});

test('PDQ successes are split after the roll, and a new roll starts afresh', async ({ page }) => {
  await page.goto('tools/pdq-summon/?rank=4&spirit-rank=2&type-rank=2&mode=roll&roll=4554');
  expect(await results(page)).toMatchObject({ services: 3, drain: 0 });
  await page.getByRole('radio', { checked: true }).press('ArrowUp');
  await expect(output(page, 'drain')).toHaveText('1');
  await page.reload();
  expect(await results(page)).toMatchObject({ services: 4, drain: 1 });
  await expect(page.locator('.dice span')).toHaveText(['4', '5', '5', '4']);
  await page.getByRole('button', { name: 'Roll the dice' }).click();
  await expect(page).not.toHaveURL(/spend=/);
});

test('a link that spends too many successes can be mended without losing its roll', async ({ page }) => {
  await page.goto('tools/pdq-cast/?mode=roll&roll=4554&spend=3');
  await expect(page.getByRole('alert')).toContainText('must be from 0 to 2');
  await input(page, 'spend').fill('1');
  await expect(output(page, 'effect')).toHaveText('3');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the wheel shows the element picked by pointer or keyboard', async ({ page }) => {
    await page.goto('bw/elements/');
    const facts = page.locator('.wheel dd:visible');
    await page.getByRole('radio', { name: 'Water' }).check();
    await expect(facts).toHaveText(['Shadow', 'Fire', 'Clinging Shadows', 'Alchemy']);
    await page.keyboard.press('ArrowDown');
    await expect(facts).toHaveText([/Yin and Yang/, 'Itself', 'Bestial Features', 'Ritual']);
  });

  test('each Unwanted Summoning has its chance on 2d6', async ({ page }) => {
    await page.goto('bw/unwanted-summonings/');
    const ways = [1, 2, 7, 11, 9, 3, 2, 1];
    await expect(page.locator('table').first().locator('td:last-child')).toHaveText(
      ways.map((count) => `${(count / 0.36).toFixed(1)}%`),
    );
  });
});
