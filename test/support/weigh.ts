import { gzipSync } from 'node:zlib';

/** The gzipped bytes of script that a page may load before the reader asks for more. */
export function budgetFor(address, live) {
  if (address === 'table/') return 65_000;
  return live ? 22_000 : 4_000;
}

const sizes = new Map();

async function gzippedSize(url) {
  if (!sizes.has(url)) sizes.set(url, gzipSync(await (await fetch(url)).arrayBuffer()).length);
  return sizes.get(url);
}

/** Sums the gzipped bodies of what an open page has asked for, cached or not: scripts, and all. Open it with `saveData`. */
export async function weigh(page) {
  await page.locator('[data-waiting]').first().waitFor({ state: 'detached' });
  const { urls, inline, live } = await page.evaluate(() => ({
    urls: [location.href, ...new Set(performance.getEntriesByType('resource').map(({ name }) => name))],
    inline: [...document.querySelectorAll('script:not([src], [type="application/json"])')].map(({ text }) => text),
    live: Boolean(document.querySelector('[data-island], .tool')),
  }));
  const sum = async (some) => (await Promise.all(some.map(gzippedSize))).reduce((total, size) => total + size, 0);
  const script = (await sum(urls.filter((url) => url.endsWith('.js')))) + gzipSync(inline.join('')).length;
  return { script, bytes: await sum(urls), live, requests: urls.length };
}
