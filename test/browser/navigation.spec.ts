import { copied, expect, input, output, PHONE, test } from './reader.ts';
import { button, openTableWith, SAMPLE } from './table.ts';

const DESKTOP = { width: 1366, height: 850 };

const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const bar = (page) => page.getByRole('navigation', { name: 'Shortcuts' });

/** Runs in the page. */
function isUncovered(element) {
  const [{ left, top, width, height }] = element.getClientRects();
  return [2, height - 2].every((down) => element.contains(document.elementFromPoint(left + width / 2, top + down)));
}

test('the home page and its menus follow the game last read, and nothing shifts', async ({ page }) => {
  await page.goto('./');
  await expect(link(bar(page), 'Spirits')).toHaveAttribute('href', '/rules/sr6/spirits/');
  await page.goto('sr5/drain/');
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await page.goto('./');
    await expect(link(bar(page), 'Spirits')).toHaveAttribute('href', '/rules/sr5/spirits/');
    await expect(link(page, 'Summoning calculator')).toHaveAttribute('href', '/rules/tools/sr5-summon/');
    await expect(link(page, 'Man')).toBeVisible();
    const shifts = await page.evaluate(async () => {
      await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().length;
    });
    expect(shifts).toBe(0);
  }
});

test('a remembered game needs no script file, changes no link’s page, and may be unknown', async ({ page }) => {
  await page.goto('bw/');
  await page.route('**/_astro/*.js', (route) => route.abort());
  await page.goto('glossary/');
  await expect(link(bar(page), 'Elements')).toBeVisible();
  await page.goto('sr4/drain/');
  await expect(page.locator('.trail .badge')).toHaveText('Shadowrun 4');
  await expect(link(bar(page), 'Spirits')).toHaveAttribute('href', '/rules/sr4/spirits/');
  await page.evaluate(() => localStorage.setItem('conjury-game', 'gone'));
  await page.goto('./');
  await expect(link(page, 'Kin')).toBeVisible();
});

for (const [from, edition, to] of [
  ['sr6/spirits/kin/', 'SR5', 'sr5/spirits/man/'],
  ['sr4/spirits/man/', 'SR6', 'sr6/spirits/kin/'],
  ['sr6/powers/fear/', 'SR4', 'sr4/powers/fear/'],
  ['sr5/banishing/', 'SR6', 'sr6/banishing/'],
  ['tools/sr6-summon/', 'SR4', 'tools/sr4-summon/'],
]) {
  test(`/${from} switches to /${to}, and keeps the Force`, async ({ page, baseURL }) => {
    await page.goto(from);
    await input(page, 'force').fill('7');
    await link(page, `Switch to ${edition}`).press('Enter');
    await expect(page).toHaveURL(`${baseURL}${to}?force=7`);
    await expect(input(page, 'force')).toHaveValue('7');
  });
}

test('on a phone the menu keeps my place, and leads to a section', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('sr6/summoning/');
  await page.evaluate(() => scrollTo(0, 900));
  for (const name of ['Search', 'Spirits', 'Rules', 'Table']) await expect(link(bar(page), name)).toBeInViewport();
  const menu = page.getByRole('dialog', { name: 'Contents' });
  await link(bar(page), 'Rules').click();
  await button(menu, 'Close').click();
  expect(await page.evaluate(() => scrollY)).toBe(900);
  await link(bar(page), 'Rules').click();
  await menu.locator('[href="#reagents"]').click();
  await expect(menu).toBeHidden();
  expect(await page.locator('#reagents').evaluate(isUncovered)).toBe(true);
});

for (const [screen, size] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`on a ${screen} no bar covers a focused control or a linked heading`, async ({ page }) => {
    await page.setViewportSize(size);
    await openTableWith(page, SAMPLE, 'sr6/summoning/#reagents');
    await page.locator('.companion .who').waitFor();
    expect(await page.locator('#reagents').evaluate(isUncovered)).toBe(true);
    for (const address of ['sr6/summoning/', 'sr6/spirits/air/', 'table/']) {
      await page.goto(address);
      await page.locator('[data-waiting]').first().waitFor({ state: 'detached' });
      // Focus scrolls to the nearest edge, so each direction tries the bars of one edge.
      const covered = await page.evaluate(
        (check) => {
          const controls = [...document.querySelectorAll('main :is(a, button, input, select, summary)')];
          return [...controls, ...controls.toReversed()].flatMap((control) => {
            control.focus();
            const [{ left, top, width, height } = {}] = control.getClientRects();
            if (document.activeElement !== control) return [];
            const seen = check.map((part) => document.elementFromPoint(left + width / 2, top + height * part));
            return seen.every((found) => control.contains(found)) ? [] : control.outerHTML;
          });
        },
        [0.2, 0.8],
      );
      expect(covered, address).toEqual([]);
    }
  });
}

test('on a phone the calculator is one tap away, pins only its numbers, and shows its dice', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('sr6/summoning/');
  await page.locator('article > header').getByRole('link', { name: 'Calculator' }).click();
  await expect(page.locator('.answer')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.plot').first()).toBeInViewport();
  await input(page, 'chance').evaluate((control) => control.scrollIntoView());
  await expect(output(page, 'success')).toBeInViewport({ ratio: 1 });
  const { y, height } = await page.locator('.answer').boundingBox();
  expect(y + height).toBeLessThan(PHONE.height / 7);
  await button(page, 'Roll').click();
  await button(page, 'Roll the dice').click();
  for (const die of [page.locator('.tray .dice span').first(), page.locator('.tray .dice span').last()])
    expect(await die.evaluate(isUncovered)).toBe(true);
});

test('emptying a box on the way to a new number does not move it', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 2000 });
  await page.goto('tools/sr6-summon/');
  const before = await input(page, 'magic').boundingBox();
  await input(page, 'magic').fill('');
  await expect(page.getByRole('alert')).toBeVisible();
  expect((await input(page, 'magic').boundingBox()).y).toBeCloseTo(before.y, -1);
});

test('a saved conjurer folds to a line of pools, which opens', async ({ page }) => {
  await openTableWith(page, SAMPLE, 'tools/sr6-summon/');
  await expect(input(page, 'magic')).toBeHidden();
  await page.locator('.pools').click();
  await input(page, 'magic').fill('7');
  await expect(input(page, 'magic')).toBeVisible();
});

test('beside a rule the calculator stays in view, and one Copy link shows at a time', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await page.goto('sr6/summoning/');
  const [ofRule, ofCalculator] = [page.locator('.trail .copy'), page.locator('.bar .copy')];
  await expect(ofCalculator).toHaveCSS('opacity', '0');
  await input(page, 'force').fill('7');
  await expect(ofRule).toHaveCSS('opacity', '0');
  await expect(ofCalculator).toHaveCSS('opacity', '1');
  expect(await copied(page, button(ofRule, 'Copy link'))).toMatch(/sr6\/summoning\/\?force=7/);
  await expect(ofRule).toHaveCSS('opacity', '1');
  await page.locator('.source').scrollIntoViewIfNeeded();
  await expect(page.locator('.answer')).toBeInViewport({ ratio: 1 });
  // With the rule's out of view, the calculator's needs no pointer over it.
  await page.mouse.move(0, 0);
  await expect(ofRule).not.toBeInViewport();
  await expect(ofCalculator).toHaveCSS('opacity', '1');
});

test('the sidebar has every rule of the system, and shows the open one with its sections', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await page.goto('sr6/');
  const rules = await page.locator('section .index a').allTextContents();
  await page.goto('sr6/ally-formula/');
  await expect(page.locator('#contents > div > ul > li:not(.part) > a')).toHaveText(rules);
  await expect(page.locator('#contents [aria-current=page]')).toBeInViewport();
  await expect(page.locator('.here .sections a')).toHaveText(await page.locator('article h2').allTextContents());
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  test('a ruling opens, and a phone reaches the contents', async ({ page }) => {
    await page.goto('sr6/summoning/');
    const ruling = page.locator('.ruling').first();
    await expect(ruling.locator('p')).toBeHidden();
    await ruling.locator('summary').click();
    await expect(ruling.locator('p')).toBeVisible();
    await link(bar(page), 'Rules').click();
    await link(page.locator('#contents'), 'Drain').click();
    await expect(page).toHaveURL(/sr6\/drain\/$/);
  });
});

test('a new character starts in the game that I was reading', async ({ page }) => {
  await page.goto('sr4/services/');
  await page.goto('table/');
  await expect(page.getByLabel('System', { exact: true })).toHaveValue('sr4');
});
