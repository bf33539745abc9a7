// What must hold of every page. Opening them all takes minutes, so each is opened once.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { saveData } from '../support/save-data.ts';
import { ROOT } from '../support/site-copy.ts';
import { budgetFor, weigh } from '../support/weigh.ts';
import { accessibleInTurn } from './accessible.ts';
import { expect, test } from './reader.ts';
import { pagesIn } from './sites.ts';
import { openTableWith, SAMPLE_2 } from './table.ts';

// A system's pages are checked together, since they share their colours.
const SHARES = { sr6: /^sr6/, sr5: /^sr5/, sr4: /^sr4/, tools: /^tools/, 'the rest': /^(?!sr\d|tools)/ };

/** These two run a search as they open. */
const UNBUDGETED = /^(404|search\/)/;

/** Runs in the page: what ought to be on the first screen of a rule, and is not. */
function belowTheFold(selectors) {
  const fold = innerHeight - parseFloat(getComputedStyle(document.body).paddingBottom);
  const firstLine = parseFloat(getComputedStyle(document.body).lineHeight);
  return selectors.filter((selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && (selector === '.answer' ? box.bottom : box.top + firstLine) > fold;
  });
}

const RULE = ['.prose > :not(.beside, .heading)', '.prose > .heading:has(#steps) ~ ol'];

for (const [name, pattern] of Object.entries(SHARES)) {
  test(`every page keeps its script budget, fits the screen and is accessible: ${name}`, async ({ page }) => {
    test.slow();
    await saveData(page);
    const expectAccessible = accessibleInTurn();
    const addresses = pagesIn().filter((address) => pattern.test(address));
    expect(addresses.length).toBeGreaterThan(30);
    for (const address of addresses) {
      await page.setViewportSize({ width: 320, height: 640 });
      await page.goto(`./${address}`);
      const { script, live } = await weigh(page);
      if (!UNBUDGETED.test(address)) expect.soft(script, address).toBeLessThanOrEqual(budgetFor(address, live));
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(320);
      const isRule = (await page.locator('.pager').count()) > 0;
      if (existsSync(join(ROOT, 'content/rules', `${address.slice(0, -1)}.mdx`))) expect(isRule, address).toBe(true);
      if (isRule) {
        await page.setViewportSize({ width: 390, height: 844 });
        expect.soft(await page.evaluate(belowTheFold, [...RULE, '.jump']), `${address} on a phone`).toEqual([]);
      }
      await page.setViewportSize({ width: 1366, height: 850 });
      if (isRule)
        expect.soft(await page.evaluate(belowTheFold, [...RULE, '.answer']), `${address} on a desktop`).toEqual([]);
      await expectAccessible(page, `/${address}`);
    }
  });
}

for (const { id, system } of JSON.parse(SAMPLE_2).characters) {
  test(`the table keeps its script budget with ${id}, of ${system}`, async ({ page }) => {
    await saveData(page);
    await openTableWith(page, JSON.stringify({ ...JSON.parse(SAMPLE_2), active: id, shared: {} }));
    expect((await weigh(page)).script).toBeLessThanOrEqual(budgetFor('table/'));
  });
}
