import { copied, expect, input, output, results, test } from './reader.ts';

test('an ally built in its rule opens the same from its link', async ({ page }) => {
  await page.goto('sr6/ally-formula/');
  await input(page, 'force').fill('4');
  const menu = page.getByLabel('Add to Powers of your tradition');
  for (const power of ['Fear', 'Guard', 'Search']) await menu.selectOption({ label: power });
  await expect(menu).toHaveValue('');
  await input(page, 'known-spells').pressSequentially('Mana Bolt, heal');
  await input(page, 'name').fill('<b>Ash</b>');
  await expect(output(page, 'karma')).toHaveText('43');
  await page.goto(await copied(page, page.locator('.tool').getByRole('button', { name: 'Copy link' })));
  await expect(output(page, 'karma')).toHaveText('43');
  for (const text of ['<b>Ash</b>', 'Fear, Guard, Search', 'Mana Bolt, Heal'])
    await expect(page.locator('.profile')).toContainText(text);
});

test('an illegal choice is refused with its reason, and loses nothing', async ({ page }) => {
  await page.goto('tools/sr5-ally/?force=6&extra-forms=2&skills=con');
  await input(page, 'form').selectOption('possession');
  await expect(page.getByRole('alert')).toContainText('a Possession ally has no form of its own');
  expect(await results(page)).toEqual({});
  await input(page, 'extra-forms').fill('0');
  await expect(output(page, 'karma')).toHaveText('53');
});

test('the sheet prints, and its formula test can be rolled', async ({ page }) => {
  await page.goto('tools/sr5-ally/?force=2&pool=9&limit=4');
  await page.evaluate(() => addEventListener('beforeprint', () => document.body.setAttribute('data-printed', '')));
  await page.locator('.profile').getByRole('button', { name: 'Print' }).click();
  await expect(page.locator('body')).toHaveAttribute('data-printed');
  await page.getByRole('link', { name: 'Roll the formula test' }).click();
  await page.getByRole('button', { name: 'Roll the dice' }).click();
  await expect(page.locator('.steps li').first()).toContainText(/9 dice.* of 10\./);
});

test('the comparison follows one conjurer through each edition', async ({ page }) => {
  await page.goto('compare/?force=7');
  expect((await results(page))['sr4-success']).toBeCloseTo(0.713332827888, 9);
  await expect(output(page, 'sr6-success')).toHaveText('31.4%');
  await input(page, 'force').fill('13');
  await expect(page.locator('.answer')).toContainText('Only SR6');
  expect(await results(page)).not.toHaveProperty('sr5-success');
  await expect(page).toHaveURL(/force=13/);
});

test('the SR4 picker names the Drain attribute of all 24 traditions, as the table does', async ({ page }) => {
  await page.goto('sr4/traditions/');
  const rows = await page.$$eval('tbody tr', (all) =>
    all.map(({ cells }) => [cells[0].textContent, cells[1].textContent.trim()]),
  );
  expect(rows).toHaveLength(24);
  expect(rows).toContainEqual(['Chaos Magic', 'Logic']);
  await page.goto('sr4/summoning/');
  for (const [name, attribute] of rows) {
    await input(page, 'tradition').selectOption({ label: `${name}: ${attribute}` });
    await expect(output(page, 'resist-with')).toHaveText(`Willpower + ${attribute}`);
  }
});
