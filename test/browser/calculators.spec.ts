import { cases } from '../support/cases.ts';
import { expect, input, output, results, test } from './reader.ts';

test('every shared case, opened as a link', async ({ page }) => {
  for (const { tool, inputs, results: right } of cases) {
    await page.goto(`tools/${tool}/?${new URLSearchParams(inputs)}`);
    const shown = await results(page);
    for (const [name, value] of Object.entries(right))
      expect(shown[name], `${name} at ${page.url()}`).toBeCloseTo(value, 9);
  }
});

test('bad input keeps what was typed, shows no number, and recovers', async ({ page }) => {
  await page.goto('tools/sr6-summon/?stun-taken=lots');
  await expect(page.getByRole('alert')).toContainText('Stun taken must be');
  await expect(input(page, 'stun-taken')).toBeVisible();
  await expect(input(page, 'stun-taken')).toHaveValue('lots');
  expect(await results(page)).toEqual({});
  await input(page, 'stun-taken').fill('3');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(output(page, 'dice')).toHaveText('11 vs 8');
  await input(page, 'force').fill('19');
  await expect(page.getByRole('alert')).toContainText('Force must be from 1 to 18');
  await input(page, 'force').press('ArrowDown');
  await expect(page).toHaveURL(/force=18&.*stun-taken=3/);
});

test('a roll shows each die, survives a reload, and goes when an input changes', async ({ page }) => {
  await page.goto('tools/sr6-banish/');
  await page.getByRole('button', { name: 'Roll', exact: true }).click();
  await page.getByRole('button', { name: 'Roll the dice' }).click();
  const dice = page.locator('.dice span');
  await expect(dice).toHaveCount(12 + 8 + 11);
  const [faces, outcome] = [await dice.allTextContents(), await results(page)];
  await page.reload();
  await expect(dice).toHaveText(faces);
  expect(await results(page)).toEqual(outcome);
  await input(page, 'force').fill('5');
  await expect(dice).toHaveCount(0);
});

test('My dice gives the outcome of the hits entered', async ({ page }) => {
  await page.goto('sr6/drain/');
  await page.getByRole('button', { name: 'My dice' }).click();
  await input(page, 'value').fill('9');
  await input(page, 'drain-hits').fill('2');
  await expect(page.locator('.answer')).toContainText('You take 7 Physical.');
});

test('a tap on the chart tries that Force', async ({ page }) => {
  await page.goto('tools/sr6-summon/');
  await page.locator('.plot i').nth(7).click();
  await expect(output(page, 'success')).toHaveText('23.1%');
});

test('the chart’s table follows the inputs whenever it is open', async ({ page }) => {
  await page.goto('tools/sr6-summon/');
  const [fold, atSix] = [page.getByText('As a table'), page.locator('.stage tbody tr').nth(5).locator('td').first()];
  await fold.click();
  await expect(atSix).toHaveText('41.4%');
  await input(page, 'force').fill('6');
  await input(page, 'skill').fill('9');
  await expect(atSix).toHaveText(await output(page, 'success').textContent());
  await expect(atSix).not.toHaveText('41.4%');
  await fold.click();
  await input(page, 'skill').fill('6');
  await fold.click();
  await expect(atSix).toHaveText('41.4%');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a calculator shows its worked default, with inputs that cannot drift from it', async ({ page }) => {
    await page.goto('sr6/summoning/');
    await expect(output(page, 'success')).toHaveText('65.2%');
    await expect(input(page, 'force')).toBeDisabled();
    await page.getByText('As a table').click();
    await expect(page.getByRole('cell', { name: '41.4%' })).toBeVisible();
  });
});
