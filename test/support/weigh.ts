import { gzipSync } from 'node:zlib';
import { saveData } from './save-data.ts';

/** The gzipped bytes of script that a page may load before the reader asks for more. */
export function budgetFor(address, live) {
  if (address === 'table/') return 65_000;
  return live ? 22_000 : 4_000;
}

/** Loads a page in a context whose cache is off, and sums the gzipped bodies of what it requests: scripts, and all. Pages fetched ahead are left out. */
export async function weigh(context, url) {
  const page = await context.newPage();
  // Any route turns the cache off.
  await page.route('**/never', () => {});
  await saveData(page);
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await page.goto(url);
  await page.locator('[data-waiting]').first().waitFor({ state: 'detached' });
  const sizes = await Promise.all(responses.map(async (one) => [one.url(), gzipSync(await one.body()).length]));
  const sum = (some) => some.reduce((total, [, size]) => total + size, 0);
  const inline = await page.$$eval('script:not([src], [type="application/json"])', (all) =>
    all.map(({ text }) => text).join(''),
  );
  const live = (await page.locator('[data-island], .tool').count()) > 0;
  await page.close();
  const script = sum(sizes.filter(([address]) => address.endsWith('.js'))) + gzipSync(inline).length;
  return { script, bytes: sum(sizes), live, requests: sizes.length };
}
