import { expectAccessible } from './accessible.ts';
import { save, saved, test } from './host.ts';
import { expect } from './reader.ts';
import { addCharacter, button, field, loadDice, openTableWith, SAMPLE_2, stored } from './table.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

const fight = (page) => page.getByRole('region', { name: 'The fight' });
const rows = (page) => fight(page).locator('ol > li');
const row = (page, name) => rows(page).filter({ has: page.getByText(name, { exact: true }) });
const score = (page, name) => row(page, name).getByLabel(/^Initiative of/);
const boxes = (page, name) => row(page, name).locator('[aria-pressed="true"]');
const acting = (page) => fight(page).locator('[aria-current="true"] .entrant b');
const order = (page) => rows(page).locator('.entrant b');
const said = (page) => page.locator('#table > .status');
const toFight = (page) => page.getByRole('link', { name: 'Go to the fight' });

/** By the keyboard, which is never taken for the second half of a double tap. */
const press = (scope, name) => button(scope, name).press('Enter');

async function addSpirits(page, edition, types, root = '') {
  for (const type of types) {
    await page.goto(`${root}${edition}/spirits/${type}/?force=6`);
    await button(page, 'Add to fight').tap();
    await expect(toFight(page)).toBeVisible();
  }
  await page.goto(`${root}table/`);
  await expect(rows(page)).toHaveCount(types.length);
}

async function fill(scope, values) {
  for (const [label, text] of Object.entries(values)) await field(scope, label).fill(text);
}

/** With every die a 5, at Force 6. `round` is who acts, once a ganger has 19 and Earth has taken `boxes`. */
const EDITIONS = {
  sr6: { scores: [26, 26, 21], boxes: 7, after: 21, defence: 9, round: 'Air Fire Earth Ganger' },
  sr5: {
    scores: [26, 25, 21],
    boxes: 7,
    after: 19,
    defence: 9,
    round: 'Air Fire Ganger Earth Air Fire Ganger Earth Air Fire',
  },
  sr4: { scores: [30, 30, 28], boxes: 13, after: 24, round: 'Air Fire Ganger Air Fire' },
};

for (const [edition, expected] of Object.entries(EDITIONS)) {
  test(`${edition}: three spirits fight through a reload and an undo`, async ({ page }) => {
    await addSpirits(page, edition, ['earth', 'fire', 'air']);
    await loadDice(page, 5);
    await press(page, 'Roll initiative');
    await expect(order(page)).toHaveText(['Air', 'Fire', 'Earth']);
    for (const [place, name] of ['Air', 'Fire', 'Earth'].entries()) {
      await expect(score(page, name)).toHaveValue(String(expected.scores[place]));
    }
    await page.getByText('Add a combatant or a spirit').click();
    await fill(page, { 'Other combatant': 'Ganger', 'Their initiative': '19' });
    await press(page, 'Add the combatant');

    await loadDice(page, 2);
    await press(row(page, 'Earth'), 'Hit it');
    await fill(page, { 'Attacker’s hits': '4', 'Damage Value': '9' });
    await press(page, 'Resolve the attack');
    await expect(said(page)).toContainText(`Earth takes ${expected.boxes} boxes`);
    await press(page, 'Start');

    await page.reload();
    await expect(boxes(page, 'Earth')).toHaveCount(expected.boxes);
    await expect(score(page, 'Earth')).toHaveValue(String(expected.after));
    if (expected.defence) await expect(button(row(page, 'Earth'), `Defence ${expected.defence}`)).toBeVisible();
    else await expect(row(page, 'Earth')).toContainText('Disrupted');
    const round = expected.round.split(' ');
    for (const name of round) {
      await expect(acting(page)).toHaveText(name);
      await press(page, 'Next');
    }
    await expect(fight(page).locator('h2')).toContainText(/(Round|Turn) 2/);
    await expect(score(page, 'Air')).toHaveValue(edition === 'sr6' ? '26' : '');

    await page.reload();
    await press(page, 'Undo');
    await expect(acting(page)).toHaveText(round.at(-1));
    await press(page, 'End the fight');
    await expect(fight(page)).toHaveCount(0);
    await press(page, 'Undo');
    await expect(rows(page)).toHaveCount(4);
  });

  test(`${edition}: four spirits fit on a phone, and stand side by side on a desktop`, async ({ page }) => {
    await addSpirits(page, edition, ['earth', 'fire', 'air', 'water']);
    await press(page, 'Roll initiative');
    const last = await rows(page).last().boundingBox();
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect(last.y + last.height).toBeLessThanOrEqual((await said(page).boundingBox()).y);
    await expect(rows(page).last()).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 1280, height: 800 });
    expect((await rows(page).nth(1).boundingBox()).y).toBe((await rows(page).first().boundingBox()).y);
  });
}

test('three spirits go from the home page into a fight in seven taps', async ({ page }) => {
  await page.goto('./');
  const tile = (name) => page.locator('.tiles').getByRole('link', { name, exact: true });
  let taps = 0;
  const tap = (control) => control.tap().then(() => taps++);
  for (const name of ['Fire', 'Air', 'Earth']) {
    await tap(tile(name));
    await expect(page.locator('h1')).toContainText(name, { ignoreCase: true });
    await tap(button(page, 'Add to fight'));
    await expect(toFight(page)).toBeVisible();
    // A person takes longer than a double tap to find the next thing.
    await page.waitForTimeout(500);
  }
  await tap(toFight(page));
  await expect(order(page)).toHaveText(['Air', 'Fire', 'Earth']);
  expect(taps).toBe(7);
});

test('a double tap adds one spirit, with its picks, to the active character', async ({ page }) => {
  await addCharacter(page, 'Wren', 'sr6');
  await page.goto('sr6/spirits/fire/?force=6&optional=fear');
  await button(page, 'Add to fight').dblclick();
  await expect(page.locator('#added')).toContainText('It is Wren’s');
  const { characters, shared } = await stored(page);
  expect(characters[0].spirits).toMatchObject([{ type: 'fire', force: 6, optional: [{ id: 'fear' }] }]);
  expect(shared.shadowrun.fight.combatants).toHaveLength(1);
  await press(page, 'Make it nobody’s');
  expect((await stored(page)).characters[0].spirits).toEqual([]);

  await page.goto('sr5/spirits/fire/?force=x');
  await expect(button(page, 'Add to fight')).toBeDisabled();
  await field(page, 'Force').fill('3');
  await press(page, 'Add to fight');
  await expect(page.locator('#added')).toContainText('Your table has an SR6 fight.');
});

test('the tracker loads when it is reached for, and a spirit on a roster can start a fight', async ({ page }) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await openTableWith(page, JSON.stringify({ ...JSON.parse(SAMPLE_2), shared: {} }));
  await expect(page.locator('.character')).toHaveAttribute('aria-busy', 'false');
  expect(scripts.join()).not.toContain('Tracker');
  const gust = page.getByRole('region', { name: /^Gust/ });
  await expect(gust).toContainText('It is Burning 2');
  await press(gust, 'End its statuses');
  await expect(gust.getByRole('link', { name: 'It is attacked' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Spirit of earth, Force 3' })).toContainText('(1 to pick)');
  await page.getByText('Start a Shadowrun fight', { exact: true }).click();
  await button(page, /^Add Véx’s/)
    .first()
    .click();
  await expect(rows(page)).toBeInViewport();
  expect(scripts.join()).toContain('Tracker');
});

test('boxes take quick taps, and a wound does not move the row from under them', async ({ page }) => {
  await addSpirits(page, 'sr5', ['fire', 'air']);
  await score(page, 'Fire').fill('20');
  await score(page, 'Air').fill('20');
  await page.reload();
  const box = (number) => button(row(page, 'Air'), `Stun box ${number}`).boundingBox();
  const spots = await Promise.all([1, 2, 3, 4, 4].map(box));
  await Promise.all(spots.map(({ x, y }) => page.touchscreen.tap(x + 10, y + 10)));
  await expect(boxes(page, 'Air')).toHaveCount(4);
  await expect(order(page)).toHaveText(['Fire', 'Air']);
  await expect(boxes(page, 'Fire')).toHaveCount(0);
});

test('statuses change the pools that a row rolls, and run out', async ({ page }) => {
  await addSpirits(page, 'sr6', ['fire']);
  await score(page, 'Fire').fill('20');
  await press(page, 'More');
  await field(page, 'Give it a status').selectOption('chilled');
  await field(page, 'Rounds, if timed').fill('1');
  await press(page, 'Make it Chilled');
  await expect(score(page, 'Fire')).toHaveValue('16');
  await loadDice(page, 6);
  await press(page, /^Elemental Attack 13/);
  await expect(page.locator('.roller')).toContainText('13 hits');
  await press(page, 'Monitor box 3');
  await expect(page.locator('.roller')).toContainText('12 dice');
  await expect(page.locator('.roller')).not.toContainText('13 hits');
  await press(page, /^Soak 7/);
  await expect(page.locator('.roller')).toContainText('13 hits');
  await press(page, 'Start');
  await press(page, 'Next');
  await expect(said(page)).toContainText('Fire is no longer Chilled.');
  await expect(score(page, 'Fire')).toHaveValue('20');
});

test('bad input names its field and changes nothing, in a fight that everyone can use', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await addSpirits(page, 'sr4', ['earth', 'fire']);
  await score(page, 'Fire').fill('12');
  await press(page, 'Roll initiative');
  await press(page, 'Start');
  const before = (await stored(page)).shared;
  await score(page, 'Fire').fill('');
  await score(page, 'Fire').pressSequentially('5x');
  await expect(fight(page)).toContainText('Initiative of Fire, Force 6 must be a whole number from -99 to 199');
  await press(row(page, 'Earth'), 'Hit it');
  await press(page, 'Resolve the attack');
  await expect(fight(page)).toContainText('Damage Value must be a whole number from 1 to 40.');
  expect((await stored(page)).shared).toEqual(before);
  await press(row(page, 'Fire'), 'Stun box 11');
  await press(row(page, 'Earth'), 'More');
  await page.getByText('Nickname, owner and powers').click();
  await page.getByText('Add a combatant or a spirit').click();
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page, 'an SR4 fight');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await openTableWith(page, SAMPLE_2);
  await press(rows(page).first(), /^Defence/);
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page, 'the stored sample’s fight');
});

test('a fight runs from the saved copy', async ({ page, site }) => {
  await save(page, site);
  await saved(page);
  await site.stop();
  await addSpirits(page, 'sr5', ['fire', 'air', 'earth'], site.url);
  await press(page, 'Roll initiative');
  await press(row(page, 'Fire'), 'Physical box 3');
  await page.reload();
  await loadDice(page, 5);
  await press(row(page, 'Fire'), /^Defence 15/);
  await expect(page.locator('.roller')).toContainText('15 hits');
});
