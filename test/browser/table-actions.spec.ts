// An action happens once, to the character and the state that the player sees.
import { expect, input, output, PHONE, test } from './reader.ts';
import { addCharacter, button, field, loadDice, openTableWith, SAMPLE, sampleWith, stored } from './table.ts';

test.use({ viewport: PHONE, hasTouch: true });

const region = (page, name) => page.getByRole('region', { name, exact: true });
const bar = (page) => page.locator('.companion');
const character = async (page, index = 0) => (await stored(page)).characters[index];

async function doubleTap(page, control) {
  await control.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = await control.boundingBox();
  await Promise.all([0, 6].map((stray) => page.touchscreen.tap(x + width / 2 + stray, y + height / 2)));
}

const copies = (item, names) => names.map((name) => ({ ...item, id: name, ...('name' in item && { name }) }));

test('a double tap dismisses one spirit, whose result stays in its place, and a stepper takes every tap', async ({
  page,
}) => {
  const three = (quick) => Object.assign(quick, { spirits: copies(quick.spirits[0], ['a', 'b', 'c']) });
  await openTableWith(page, sampleWith('quick', three));
  await doubleTap(page, button(page, 'Raise Drain downshifts'));
  await doubleTap(page, button(page, 'Dismiss').nth(1));
  expect(await character(page, 2)).toMatchObject({ traits: { drain: 3 }, spirits: [{ id: 'a' }, { id: 'c' }] });
  await expect(page.locator('.item + .result:has(+ .item)')).toContainText('is gone');
  await doubleTap(page, button(page, 'Undo'));
  expect(await character(page, 2)).toMatchObject({
    traits: { drain: 3 },
    spirits: ['a', 'b', 'c'].map((id) => ({ id })),
  });
  await expect(page.locator('.result')).toHaveCount(0);
});

test('a double tap releases, taxes and ends once', async ({ page }) => {
  const pairs = (ashlin) => {
    const [hung, sustained] = ashlin.spells;
    ashlin.spells = [...copies(hung, ['Ember', 'Spark']), ...copies(sustained, ['Veil', 'Mist'])];
  };
  await openTableWith(page, sampleWith('ash', pairs));
  await loadDice(page, 5);
  await doubleTap(page, button(region(page, 'Ember'), 'Release'));
  await button(region(page, 'Sustaining Veil'), 'Roll Tax').dblclick({ delay: 30 });
  await doubleTap(page, button(region(page, 'Sustaining Mist'), 'End'));
  const { log, characters } = await stored(page);
  expect(log.slice(1).map(({ text }) => text.split(':')[0])).toEqual(['Ember', 'Sustaining Veil']);
  expect(characters[3].spells.filter(({ hung, sustained }) => hung || sustained)).toMatchObject([
    { id: 'Spark' },
    { id: 'Veil' },
  ]);
  await expect(page.locator('.result')).toContainText(['shrug off', 'Mist ends', 'Ember: The spell is cast']);
});

test('a spell is taxed at the Ob that it was cast at, and can’t be hung while it is sustained', async ({ page }) => {
  await openTableWith(page, sampleWith('ash'));
  await page.locator('summary', { hasText: 'Veil' }).click();
  await expect(page.getByText('End it before you hang it again')).toBeVisible();
  await button(page, 'End').click();
  await button(page, 'Hang Veil').click();
  await field(region(page, 'Veil'), 'Spell’s Ob').fill('50');
  await expect(button(region(page, 'Veil'), 'Release')).toBeDisabled();
  await field(region(page, 'Veil'), 'Spell’s Ob').fill('5');
  await page.reload();
  await loadDice(page, 5);
  await button(region(page, 'Veil'), 'Release').click();
  await button(page, 'Roll Tax').click();
  await expect(output(page, 'forte')).toHaveText('3 of 4');
});

test('a failed Will test ends the spell, and so does Will taxed to 0', async ({ page }) => {
  await openTableWith(page, sampleWith('ash'), 'tools/bw-sustain/?test=hold&mode=dice&hits=0');
  await button(page, 'Ashlin: End Veil').click();
  expect((await character(page, 3)).spells[1].sustained).toBeNull();
  await page.goto('table/');
  await button(page, 'Undo').click();
  await field(page, 'Will taxed').fill('5');
  await expect(page.locator('.character')).toContainText('Out cold');
  await expect(region(page, 'Sustaining Veil')).toHaveCount(0);
});

test('a roll is refused, and My dice worked out afresh, once another tab changes the character', async ({
  page,
  context,
}) => {
  const twins = (vex, table) => table.characters.push({ ...vex, id: 'twin', name: 'Twin' });
  await openTableWith(page, sampleWith('vex', twins), 'tools/sr6-summon/?mode=roll');
  await expect(bar(page)).toContainText('Filled in for');
  await button(page, 'Roll the dice').click();
  await expect(button(bar(page), /^Véx.*: /)).toBeVisible();
  const other = await context.newPage();
  await other.goto('table/');
  await field(other, 'Stun taken').fill('9');
  await expect(bar(page)).toContainText('can’t be applied');
  await page.reload();
  await expect(bar(page)).toContainText('can’t be applied');
  await button(other, 'Undo').click();
  await expect(button(bar(page), /^Véx.*: /)).toBeVisible();
  await other.getByLabel('Active character').selectOption('twin');
  await expect(bar(page)).toContainText('not made for Twin');
  await expect(button(bar(page), /: /)).toHaveCount(0);

  await button(page, 'My dice').click();
  await input(page, 'hits').fill('5');
  await input(page, 'spirit-hits').fill('2');
  await expect(button(page, 'Twin: Take 2 Stun and add the spirit')).toBeVisible();
  await field(other, 'Stun taken').fill('9');
  await expect(button(page, 'Twin: Take 2 Stun')).toBeVisible();
});

test('a double tap applies once, an Edge boost is spent, and Undo keeps what was typed since', async ({ page }) => {
  await openTableWith(page, SAMPLE, 'tools/sr6-summon/?mode=dice&boost=explode&hits=4&spirit-hits=1');
  await doubleTap(page, button(page, /add the spirit/));
  expect((await stored(page)).log).toHaveLength(2);
  await expect(input(page, 'boost')).toHaveValue('none');
  await input(page, 'hits').fill('7');
  await button(page, 'Undo').click();
  await expect(input(page, 'stun-taken')).toHaveValue('3');
  await expect(input(page, 'hits')).toHaveValue('7');
});

test('a calculator that was opened before the first character gains its bar', async ({ page, context }) => {
  await page.goto('tools/sr6-summon/');
  await input(page, 'force').fill('7');
  await addCharacter(await context.newPage(), 'Vex', 'sr6');
  await expect(bar(page)).toContainText('Filled in for');
  await expect(input(page, 'force')).toHaveValue('7');
});

test('a keystroke removes no spirit, and editing a trait moves no damage', async ({ page }) => {
  await openTableWith(
    page,
    sampleWith('vex', ({ traits }) => Object.assign(traits, { willpower: 6, 'stun-taken': 10 })),
  );
  await field(page, 'Damage').fill('0');
  await field(page, 'Damage').press('Home');
  await page.keyboard.type('3');
  await expect(region(page, 'Spirit of air, Force 6')).toContainText('It is disrupted');
  await page.keyboard.press('Delete');
  await page.getByText('Traits', { exact: true }).click();
  for (const verb of ['Lower', 'Raise']) await button(page, `${verb} Willpower`).click({ clickCount: 4 });
  expect(await character(page)).toMatchObject({
    traits: { willpower: 6, 'stun-taken': 10, 'physical-taken': 0 },
    spirits: [{ damage: { physical: 3 } }],
  });
});

test('SR5 Stun beyond the monitor makes half as much Physical', async ({ page }) => {
  await addCharacter(page, 'Wren', 'sr5');
  await field(page, 'Stun taken').fill('11');
  await button(page, 'Raise Stun taken').click({ clickCount: 4 });
  await expect(output(page, 'physical')).toHaveText('2 of 10');
});

test('no spirit is added or raised beyond the Force that Magic allows, and a lowered Magic loses none', async ({
  page,
}) => {
  await openTableWith(page, SAMPLE);
  await page.getByText('Add a spirit that I already have').click();
  await field(page, 'Force').fill('17');
  await button(page, 'Add it').click();
  await expect(page.getByRole('alert')).toContainText(/Magic 5 allows 15 Force of active spirits, .* would have 23/);
  const air = page.getByRole('region', { name: 'Spirit of air' });
  await air.getByText('Name, Force and binding').press('Enter');
  await field(air, 'Force').selectText();
  await page.keyboard.type('16');
  await expect(air.getByRole('alert')).toContainText('would have 16');
  await page.getByText('Traits', { exact: true }).click();
  await field(page, 'Magic').fill('1');
  await page.reload();
  await expect(page.locator('.character')).toContainText(/Magic 1 allows 3 Force of active spirits, and .* has 6/);
});

test('the log has dates, and Discord gets all of it in parts', async ({ page }) => {
  const long = (_, table) => {
    table.log = Array.from({ length: 45 }, (_, roll) => ({ ...table.log[0], id: `l${roll}`, who: `Roll ${roll}` }));
  };
  await openTableWith(page, sampleWith('vex', long));
  await expect(page.locator('.log time').first()).toContainText('2027');
  await button(page, 'Copy the evening').click();
  await button(page, 'Discord').click();
  const parts = [];
  for (const part of await button(page, /^Part/).all()) {
    await part.click();
    await expect(page.locator('dialog.quote')).toContainText(`Part ${parts.length + 1} is copied`);
    parts.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  expect(parts.join().match(/Roll \d+/g)).toHaveLength(45);
  expect(Math.max(...parts.map(({ length }) => length))).toBeLessThanOrEqual(2000);
});

test('unbroken names wrap at 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const name = 'W'.repeat(80);
  const long = (who) => {
    for (const named of [who, ...(who.allies ?? []), ...(who.matrices ?? []), ...(who.spells ?? [])]) named.name = name;
  };
  for (const [active, address, act] of [
    ['vex', 'table/', () => button(page, 'Remove').click()],
    ['ash', 'table/', () => page.locator('summary', { hasText: name }).last().click()],
    ['vex', `tools/sr6-ally/?name=${name.slice(20)}`, () => button(page, /Save this ally/).click()],
    ['vex', 'tools/sr6-summon/?mode=dice&hits=3', () => button(page, /Add the spirit/).waitFor()],
  ]) {
    await openTableWith(page, sampleWith(active, long), address);
    await act();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(320);
  }
});
