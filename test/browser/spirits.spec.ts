import earlierTypes from '../cases/earlier-spirits.json' with { type: 'json' };
import types from '../cases/spirits.json' with { type: 'json' };
import { expect, input, results, test } from './reader.ts';

const linked = (page, list) =>
  page.$$eval(`${list} a`, (links) => links.map(({ pathname }) => pathname.split('/').at(-2)));

const everyType = [...types.map((type) => ({ edition: 'sr6', ...type })), ...earlierTypes];

for (const { edition, id, offsets, initiative, defense, powers, optional } of everyType) {
  test(`${edition} ${id} has its stat block and its powers`, async ({ page }) => {
    await page.goto(`${edition}/spirits/${id}/`);
    expect(await linked(page, '#powers h3')).toEqual(powers);
    expect(await linked(page, '#optional-powers h3')).toEqual(optional);
    await expect(page.locator(`.spirit a[href*="/sr"]:not([href*="/${edition}"])`)).toHaveCount(0);
    for (const force of [1, 7, 30]) {
      await input(page, 'force').fill(String(force));
      const boxes = (offset) => 8 + Math.ceil(Math.max(1, force + offset) / 2);
      expect(await results(page)).toMatchObject({
        ...Object.fromEntries(Object.entries(offsets).map(([name, offset]) => [name, Math.max(1, force + offset)])),
        initiative: force * initiative[0] + initiative[1],
        'optional-powers': Math.min(optional.length, Math.floor(force / 3)),
        ...(defense
          ? { monitor: boxes(0), 'defense-rating': Math.max(1, force * defense[0] + defense[1]) }
          : { 'physical-monitor': boxes(offsets.body), 'stun-monitor': boxes(0) }),
      });
      await expect(page.locator('.spirit')).not.toContainText(/NaN|undefined/);
    }
  });
}

test('lowering Force under the picks keeps the stats, and asks which pick to drop', async ({ page }) => {
  await page.goto('sr6/spirits/air/?force=6&optional=fear,energy-aura:cold');
  await expect(page.getByRole('heading', { name: 'Energy Aura: Cold' })).toBeVisible();
  await page.getByRole('button', { name: 'Lower Force' }).click();
  await expect(page.getByRole('alert')).toContainText('Force 5 allows 1 optional power, not 2');
  expect(await results(page)).toMatchObject({ body: 3, initiative: 14 });
  await page.getByRole('button', { name: 'Raise Force' }).click();
  await expect(page.getByRole('combobox')).toHaveValue('cold');
  await page.getByRole('button', { name: 'Lower Force' }).click();
  await page.getByRole('button', { name: 'Drop Fear' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page).toHaveURL(/force=5&optional=energy-aura:cold$/);
});

test('an open choice can be typed, spaces and all', async ({ page }) => {
  await page.goto('sr6/spirits/kin/?optional=innate-spell');
  await page.getByPlaceholder('One of your spells').pressSequentially('Mana Barrier');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Innate Spell: Mana Barrier' })).toBeVisible();
});

test('a power’s page lists who has it and who may take it', async ({ page }) => {
  await page.goto('sr6/powers/engulf/');
  expect(await linked(page, '.heading:has(#who-has-it) + ul')).toEqual(['air', 'fire', 'water', 'plant']);
  expect(await linked(page, '.heading:has(#who-may-take-it) + ul')).toEqual(['earth', 'guidance']);
});

test('the matrix says who can do both, and leads to that spirit ready picked', async ({ page }) => {
  await page.goto('sr6/spirits/');
  await page.getByRole('checkbox', { name: 'Magical Guard' }).check();
  await page.getByRole('checkbox', { name: 'Search' }).check();
  await page.reload();
  await expect(page.locator('.verdict a')).toHaveText(['Guidance', 'Plant Force 3+']);
  await page.locator('.verdict a').last().click();
  await expect(page.getByRole('checkbox', { name: 'Search' })).toBeChecked();
});

test('the types are ranked at my Force, and a row opens that spirit with the picks needed', async ({ page }) => {
  await page.goto('sr5/spirits/?force=6');
  const names = page.locator('.ranking tbody a');
  await expect(names).toHaveCount(10);
  for (const [merit, first] of [
    ['Initiative', 'Air'],
    ['Best attack', 'Fire'],
    ['Soak', 'Earth'],
  ]) {
    await page.getByRole('button', { name: `Sort by ${merit}` }).click();
    await expect(names.first()).toHaveText(first);
  }
  await page.getByLabel('Add a power that I need').selectOption('engulf');
  await input(page, 'tradition').selectOption('hermetic');
  await page.reload();
  await expect(names).toHaveText(['Earth', 'Fire', 'Water', 'Air']);
  await expect(page.locator('.ranking tbody tr').first().locator('b')).toHaveText(['11', '12 Physical', '11', '22']);
  await input(page, 'force').fill('2');
  await expect(names).toHaveText(['Fire', 'Water', 'Air']);
  await expect(page.locator('.job')).toContainText('Earth (from Force 3)');
  await input(page, 'force').fill('0');
  await expect(page.getByRole('alert')).toContainText('Force must be');
  await expect(names).toHaveCount(0);
  await input(page, 'force').fill('7');
  await names.first().click();
  await expect(page).toHaveURL(/earth\/\?force=7&optional=engulf$/);
});

test('one spirit is compared across the editions, apart from the conjurer', async ({ page }) => {
  await page.goto('compare/?spirit.type=kin&spirit.force=7&force=3');
  const row = (name) => page.getByRole('row', { name: new RegExp(`^${name} (\\d|Roll)`) }).locator('b');
  await expect(row('Initiative')).toHaveText(['16', '16', '17']);
  await expect(row('Soak dice')).toHaveText(['22', '22', '8']);
  await page.goto('compare/');
  await input(page, 'spirit.type').scrollIntoViewIfNeeded();
  await input(page, 'spirit.type').selectOption('water');
  await page.reload();
  await expect(row('Body')).toHaveText(['8', '6', '6']);
  await input(page, 'spirit.force').fill('31');
  await expect(page.getByRole('alert')).toContainText('Force must be');
  await expect(page.locator('.across')).toHaveCount(0);
});

for (const edition of ['sr6', 'sr5', 'sr4']) {
  test(`an ${edition} spirit leads to an attack on it, and to its summoning`, async ({ page }) => {
    await page.goto(`${edition}/spirits/fire/?force=7&optional=fear`);
    for (const [name, tool] of [
      ['Can I hurt it?', 'attack-spirit'],
      ['Work out this summoning', 'summon'],
    ]) {
      await page.locator('.spirit').getByRole('link', { name }).click();
      await expect(page).toHaveURL(new RegExp(`${edition}-${tool}/`));
      await expect(input(page, 'spirit')).toHaveValue('fire');
      await expect(input(page, 'force')).toHaveValue('7');
      if (tool === 'summon') await expect(page).toHaveURL(/optional=fear/);
      else await page.goBack();
    }
  });
}

test('an attack’s status leads to what it does, and a power with no numbers is quoted with its page', async ({
  page,
}) => {
  await page.goto('sr6/spirits/air/');
  await expect(page.locator('.fight').getByRole('link', { name: 'Fatigued' })).toHaveAttribute(
    'href',
    /sr6\/statuses\/#fatigued$/,
  );
  await page.goto('sr5/powers/sapience/');
  await page.getByRole('button', { name: 'Quote' }).first().click();
  await expect(page.getByRole('dialog')).toContainText('Source: SR5 core rulebook, p. 400');
});

test('an SR5 water spirit swims at twice its speed', async ({ page }) => {
  await page.goto('sr5/spirits/water/?force=6');
  await expect(page.locator('.fight')).toContainText('Swimming, it covers 28 m and 56 m');
});

test('the powers filter by type, action and range', async ({ page }) => {
  await page.goto('sr6/powers/');
  await expect(page.locator('.filter li')).toHaveCount(34);
  await input(page, 'action').selectOption('minor');
  await input(page, 'type').selectOption('physical');
  await input(page, 'range').selectOption('los');
  await expect(page.locator('.filter li a')).toHaveText(['Psychokinesis']);
});

test('a tradition narrows the matrix to its five types', async ({ page }) => {
  await page.goto('sr5/spirits/?powers=fear');
  await input(page, 'tradition').selectOption('shamanic');
  await page.reload();
  await expect(page.locator('.verdict a')).toHaveText(['Beasts', 'Air Force 3+', 'Earth Force 3+', 'Man Force 3+']);
  await page.goto('sr4/spirits/?tradition=sioux');
  await expect(page.getByRole('alert')).toContainText('Tradition must be');
});

test('a phone’s first screen has the main attack and the powers, and a tile keeps the Force', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('sr6/spirits/fire/?force=7');
  await expect(page.locator('.fight .attacks li').first()).toContainText('16 dice7 Physical');
  await expect(page.locator('.fight .attacks li').first()).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.glance')).toBeInViewport({ ratio: 1 });
  await page.getByRole('navigation', { name: 'Spirit types' }).getByRole('link', { name: 'Air' }).click();
  await expect(page).toHaveURL(/spirits\/air\/\?force=7/);
  await expect(input(page, 'force')).toHaveValue('7');
});

test('a task spirit’s card has its picks', async ({ page }) => {
  await page.goto('sr6/spirits/task/?force=6&optional=influence,skill:biotech&choices=skill:piloting');
  await page.getByRole('link', { name: 'Print it as a card' }).click();
  await expect(page.locator('.card')).toHaveCount(1);
  await expect(page.locator('.card')).toContainText(/Influence.*Piloting 6, Biotech 6/);
  await expect(page.locator('.card')).not.toContainText('Psychokinesis');
});

test('a power’s page works out its numbers for a spirit at a Force', async ({ page }) => {
  await page.goto('sr5/powers/natural-weapon/?force=6&spirit=guardian');
  await expect(page.locator('.strike')).toHaveText('Natural Weapon14 dice, limit 118 Physical');
});

test('a homunculus takes its Body from its material', async ({ page }) => {
  await page.goto('sr5/watchers/?force=5&material=heavy');
  await expect(input(page, 'material')).toHaveValue('heavy');
  expect(await results(page)).toMatchObject({
    'watcher-logic': 3,
    'watcher-initiative': 10,
    'watcher-skills': 3,
    'homunculus-body': 6,
    'homunculus-agility': 3,
    'homunculus-strength': 5,
    'homunculus-initiative': 6,
  });
});

test('the element picked on the wheel survives Copy link, a reload and Back', async ({ page }) => {
  await page.goto('bw/elements/');
  const water = page.getByRole('radio', { name: 'Water' });
  await water.check();
  await page.getByRole('button', { name: 'Copy link', exact: true }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/\?element=water$/);
  await page.reload();
  await expect(water).toBeChecked();
  await page.goto('bw/');
  await page.goBack();
  await expect(water).toBeChecked();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, hasTouch: true });

  test('a tap on a mark explains it', async ({ page }) => {
    await page.goto('sr4/watchers/');
    await page.locator('.doubt').first().tap();
    await expect(page.locator('.doubt').first()).toBeFocused();
    await expect(page.locator('.doubt').first()).toHaveAttribute('data-meaning', /only one source/);
  });
});
