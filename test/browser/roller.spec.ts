import { expect, input, output, results, test } from './reader.ts';

const pool = (page, name) => page.getByRole('button', { name: `Roll ${name}:` });
const faces = (page) => page.locator('.faces span');

test('a tapped pool lands under its line, survives a reload and Back, and can be quoted', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('sr5/spirits/fire/?force=6');
  await pool(page, 'Engulf').click();
  await expect(page.locator('.attacks li', { hasText: 'Engulf' }).locator('.roller')).toBeInViewport({ ratio: 0.95 });
  const fallen = await faces(page).allTextContents();
  expect(fallen).toHaveLength(14);
  await input(page, 'against').fill('9');
  const before = await results(page);
  expect(before.hits).toBe(Math.min(8, fallen.filter((face) => face > 4).length));
  await page.reload();
  await page.goto('sr5/');
  await page.goBack();
  await expect(faces(page)).toHaveText(fallen);
  expect(await results(page)).toEqual(before);
  await page.getByRole('button', { name: 'Quote this roll' }).click();
  await expect(page.getByRole('dialog')).toContainText(`Dice: ${fallen.join(' ')}`);
  await expect(page.getByRole('dialog')).toContainText('Opposing dice: 9');
});

test('wounds lower every pool but a soak or Drain, and drop the roll of a pool that changed', async ({ page }) => {
  await page.goto('sr6/spirits/kin/?force=6');
  await pool(page, 'Defence').click();
  await expect(faces(page)).toHaveCount(15);
  await input(page, 'damage').fill('2');
  await expect(faces(page)).toHaveCount(15);
  await input(page, 'damage').fill('6');
  await expect(faces(page)).toHaveCount(0);
  await expect(page).not.toHaveURL(/roll=/);
  await expect(pool(page, 'Defence')).toHaveText('13 dice');
  await expect(pool(page, 'Innate Spell (Drain)')).toHaveText('13 dice');
  await pool(page, 'Soak').click();
  await input(page, 'damage').fill('9');
  await page.reload();
  await expect(faces(page)).toHaveCount(7);
  await input(page, 'damage').fill('11');
  await expect(page.locator('.force')).toContainText('disrupted');
  await expect(page.locator('button.pool')).toHaveCount(0);
});

test('wounds lower initiative in SR5 and SR4, and not in SR6', async ({ page }) => {
  for (const [address, score] of [
    ['sr6/spirits/fire/?damage=7&roll=11', 16 + 2],
    ['sr5/spirits/fire/?physical-damage=4&stun-damage=5&roll=11', 13 + 2],
    [`sr4/spirits/fire/?physical-damage=6&roll=${'5'.repeat(13)}`, 13 + 13],
  ]) {
    await page.goto(`${address}&force=6&pool=initiative`);
    await expect(output(page, 'initiative-score')).toHaveAttribute('data-value', String(score));
  }
});

test('a wrong pool or damage names its field and gives no number', async ({ page }) => {
  for (const [query, field] of [
    ['pool=sneeze', 'Pool'],
    ['damage=lots', 'Damage'],
  ]) {
    await page.goto(`sr6/spirits/fire/?${query}`);
    await expect(page.getByRole('alert')).toContainText(`${field} must be`);
    expect(await results(page)).toEqual({});
  }
});

test('every pool on a page opens one roller, with that many dice', async ({ page }) => {
  for (const address of ['sr4/spirits/man/', 'sr6/powers/engulf/']) {
    await page.goto(address);
    await expect(page.locator('button.pool').first()).toBeEnabled();
    for (const button of await page.locator('button.pool:has(b)').all()) {
      await button.dispatchEvent('click');
      await expect(faces(page)).toHaveCount(Number.parseInt(await button.textContent(), 10));
    }
  }
});

test('a pool rolls among several spirits, and the roll stays with its spirit through a reload', async ({ page }) => {
  for (const [address, name, dice] of [
    ['sr5/watchers/', /^Roll Initiative: 5\+1D6/, 1],
    ['sr4/watchers/', /^Roll Astral initiative/, 2],
    ['sr6/spirit-cards/?force=6', /^Roll Defence: 16 dice/, 16],
    ['sr4/spirits/?force=6', /^Roll Defence: 8\b.*earth/, 8],
    ['compare/?spirit.type=earth', /^Roll Defence: 11\b/, 11],
  ]) {
    await page.goto(address);
    await page.getByRole('button', { name }).last().click();
    await expect(faces(page), address).toHaveCount(dice);
    const fallen = await faces(page).allTextContents();
    await page.reload();
    await expect(faces(page), address).toHaveText(fallen);
  }
});

test('an SR5 Innate Spell is limited by the Force that it is cast at', async ({ page }) => {
  await page.goto(`sr5/powers/innate-spell/?force=4&spirit=man&pool=innate-spell-cast&roll=${'5'.repeat(8)}`);
  await expect(output(page, 'hits')).toHaveText('4 hits');
  await input(page, 'own-limit').fill('2');
  await expect(output(page, 'hits')).toHaveText('2 hits');
});
