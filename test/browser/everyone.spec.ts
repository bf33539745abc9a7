import { expectAccessible } from './accessible.ts';
import { expect, input, output, test } from './reader.ts';
import { pagesIn } from './sites.ts';
import { button, field, openTableWith, SAMPLE } from './table.ts';

const roll = (page) => button(page, 'Roll the dice').click();

const STATES = {
  'search open': ['about/', (page) => page.keyboard.press('/').then(() => page.keyboard.type('drain')), '#results li'],
  'the menu open': [
    'sr5/summoning/',
    (page) => page.getByRole('link', { name: 'Rules', exact: true }).click(),
    '#menu a',
  ],
  'an error': ['tools/sr6-summon/?force=x&stun-taken=99', () => {}, '[role=alert]'],
  'a Shadowrun roll': ['tools/sr6-summon/?mode=roll&boost=reroll', roll, '.dice span'],
  'a Burning Wheel roll': ['tools/bw-cast/?mode=roll&ob=12', roll, '.dice span'],
  'a PDQ split': ['tools/pdq-summon/?mode=dice&my-roll=11&gm-roll=11', () => {}, '[name=split]'],
  'a spirit with picks': ['sr6/spirits/task/?force=6&optional=skill', () => {}, '.taken'],
  'a quote': ['sr6/spirits/air/', (page) => button(page, 'Quote').click(), '.quote'],
  'a preview': [
    'sr6/fighting-spirits/',
    (page) => page.getByRole('link', { name: 'astral form' }).hover(),
    '#preview p',
  ],
  'a character in a calculator': [
    'tools/sr6-summon/?mode=dice&hits=4&spirit=air',
    (page) => page.getByText('Type and optional').click(),
    '.picks',
  ],
  'a Shadowrun table': ['table/', (page) => page.getByText('Type and optional').click(), '.picks'],
  'a Burning Wheel table': [
    'table/',
    (page) => page.getByRole('combobox', { name: 'Active character' }).selectOption('ash'),
    '[aria-label=Ember]',
  ],
};

for (const [state, [address, reach, shown]] of Object.entries(STATES)) {
  test(`with ${state}, a 320 px phone is accessible and does not scroll sideways`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await (/character|table/.test(state) ? openTableWith(page, SAMPLE, address) : page.goto(address));
    await reach(page);
    await expect(page.locator(shown).first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    // At full height, so that a pinned bar does not count as covering whatever happens to be scrolled under it.
    if (!/preview|quote|search|menu/.test(state)) await page.setViewportSize({ width: 320, height: 6000 });
    await expectAccessible(page, state);
  });
}

test('a character, a summoning and a spirit’s powers, by keyboard alone', async ({ page }) => {
  const tabTo = async (target, key = 'Tab') => {
    await expect(target).toBeVisible();
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(80);
      await page.keyboard.press(key);
    }
  };
  const use = async (target, ...keys) => {
    await tabTo(target);
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.goto('table/');
  await use(field(page, 'Character’s name'), 'V', 'Enter');
  await use(field(page, 'Magic'), 'ArrowUp');
  await use(page.getByRole('link', { name: 'Summon', exact: true }), 'Enter');
  await expect(input(page, 'magic')).toHaveValue('7');
  await use(button(page, 'My dice'), 'Space');
  await use(input(page, 'hits'), 'ArrowUp', 'ArrowUp');
  await use(button(page, 'V: Add the spirit'), 'Enter');
  await tabTo(page.locator('.companion').getByRole('link', { name: 'My table' }), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await use(field(page, 'Spirit type'), 'ArrowDown');
  await use(page.getByRole('checkbox', { name: 'Fear' }), 'Space');
  await expect(page.locator('.brief').first()).toContainText('Fear');
  await expect(output(page, 'active-force')).toHaveText('4 of 21');
});

test('a calculator speaks one sentence for each change, and nothing moves by itself', async ({ page }) => {
  await page.goto('tools/sr6-banish/');
  await expect(page.locator('.frame :is([aria-live=polite], [role=alert], output:not([aria-live=off]))')).toHaveCount(
    1,
  );
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('every calculator shows a worked default, whatever its link says', async ({ page }) => {
    for (const address of pagesIn().filter((one) => /^tools\/./.test(one))) {
      await page.goto(`${address}?force=9`);
      await expect(page.locator('.answer output').first(), address).toBeVisible();
    }
  });
});
