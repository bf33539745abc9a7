import { gzipSync } from 'node:zlib';

/** In bytes. Every ruling on one page, and the player's table, are no rule pages and have their own. */
export function budgetFor(address, live) {
  return { 'rulings/': 20_000, 'table/': 60_000 }[address] ?? (live ? 25_000 : 15_000);
}

/** Loads a page with an empty cache, and sums the gzipped bodies of all that it requests, icon included. */
export async function weigh(browser, url) {
  const context = await browser.newContext();
  const page = await context.newPage();
  const bodies = new Map();
  page.on('response', (response) => bodies.set(response.url(), response.body()));
  await page.goto(url);
  // Headless Chromium asks for no icon, so fetch it as a real browser would.
  await page.evaluate(() => fetch(document.querySelector('link[rel=icon]').href).then((icon) => icon.text()));
  const live = (await page.locator('[data-island]').count()) > 0;
  const bytes = (await Promise.all(bodies.values())).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await context.close();
  return { bytes, live, requests: [...bodies.keys()] };
}
