import { expect, output, test } from './reader.ts';
import { button, field, loadDice, openTableWith, SAMPLE_2, stored } from './table.ts';

test('one tap opens an example’s own roll in the calculator', async ({ page }) => {
  await page.goto('sr6/summoning/#example');
  const example = page.locator('.example');
  await expect(example).toContainText('The spirit comes, owing 2 services. You take 2 Stun.');
  const faces = await example.locator('.dice span').allTextContents();
  expect(faces).toHaveLength(12 + 10 + 9);
  await example.getByRole('link', { name: 'Open this roll' }).click();
  await expect(page).toHaveURL(/tools\/sr6-summon\//);
  await expect(page.locator('.answer')).toContainText('The spirit comes, owing 2 services. You take 2 Stun.');
  await expect(page.locator('.dice span')).toHaveText(faces);
});

test.describe('with no script', () => {
  test.use({ javaScriptEnabled: false });

  test('a chapter has each rule’s example, under an id of its own', async ({ page }) => {
    await page.goto('pdq/chapters/magic/');
    await expect(page.locator('h3#summoning-example')).toHaveText('Example');
    await expect(page.locator('.heading:has(#banishing-example) + .example')).toContainText('owing 1 service');
  });
});

test('every system’s front page leads to a Start here that is first in its reading order', async ({ page }) => {
  for (const system of ['sr6', 'sr5', 'sr4', 'pdq', 'bw']) {
    await page.goto(`${system}/`);
    await page.locator('.prose').getByRole('link', { name: 'start here' }).click();
    await expect(page).toHaveURL(new RegExp(`/${system}/start-here/$`));
    await expect(page.locator('.example .dice span').first()).toBeVisible();
    await expect(page.locator('a[rel=next]')).toHaveCount(1);
    await expect(page.locator('a[rel=prev]')).toHaveCount(0);
  }
});

test('the sample conjurer joins my characters once, and can be undone for good', async ({ page }) => {
  const mine = JSON.parse(SAMPLE_2);
  await openTableWith(page, SAMPLE_2, 'table/?sample=bw');
  await expect(page.locator('.status')).toContainText('Added Ysolde');
  await page.goto('table/?sample=bw');
  await expect(page.locator('.status')).toContainText('Ysolde is already on your table');
  expect((await stored(page)).characters).toMatchObject([...mine.characters, { name: 'Ysolde' }]);
  await button(page, 'Undo').click();
  await page.reload();
  await expect(page.getByLabel('Active character')).toHaveValue(mine.active);
  expect((await stored(page)).characters).toEqual(mine.characters);
});

test('the sample conjurer reaches my table, and hangs and releases a spell', async ({ page }) => {
  await page.goto('bw/start-here/');
  await page.getByRole('link', { name: 'Put Ysolde and her spells on my table' }).click();
  await expect(output(page, 'slots')).toHaveText('0 of 4');
  const [{ spells }] = (await stored(page)).characters;
  expect(spells.map(({ name }) => name)).toEqual(['Borrowed Lantern', 'Polite Door', 'Kettle’s Temper']);

  await page.locator('summary', { hasText: 'Kettle’s Temper' }).click();
  await field(page, 'Lynchpins').filter({ visible: true }).fill('1');
  // Five open-ended dice against Ob 5.
  const odds = 'You cast it 15.9% of the time';
  await expect(page.locator('form', { hasText: 'Lynchpins' })).toContainText(odds);
  await expect(page.getByRole('link', { name: 'Hanging and lynchpins' })).toHaveAttribute('href', /bw\/hanging-spells/);
  // By keyboard, since Release can scroll to the same spot and be taken for a double tap.
  await button(page, 'Hang Kettle’s Temper').press('Enter');
  await expect(page.getByRole('region', { name: 'Kettle’s Temper' })).toContainText(odds);
  await expect(output(page, 'slots')).toHaveText('1 of 4');
  await loadDice(page, 5);
  await button(page.getByRole('region', { name: 'Kettle’s Temper' }), 'Release').click();
  await expect(page.getByText('The spell is cast').first()).toBeVisible();
  await expect(output(page, 'slots')).toHaveText('0 of 4');
});

test('an astral example uses its own edition’s damage', async ({ page }) => {
  for (const [system, boxes] of Object.entries({ sr6: 4, sr5: 6, sr4: 4 })) {
    await page.goto(`${system}/astral-combat/`);
    await expect(page.locator('.example')).toContainText(`The water spirit takes ${boxes} boxes.`);
  }
});
