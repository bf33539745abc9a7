import { readFileSync } from 'node:fs';

export const questionsIn = (name) =>
  JSON.parse(readFileSync(new URL(`../cases/search/${name}.json`, import.meta.url), 'utf8'));

/** Types a query on the search page, and returns the addresses found once all have arrived. */
export async function ask(page, query) {
  await page.locator('search input').fill(query);
  await page.locator('#results[aria-busy=false]').waitFor({ state: 'attached' });
  return page.$$eval('#results a', (links) =>
    links.map(({ pathname }) => pathname.slice(location.pathname.length - '/search/'.length)),
  );
}

/** The questions whose first result is not a right one. */
export async function missed(page, url, questions) {
  await page.goto(`${url}search/`);
  await page.locator('#results[aria-busy=false]').waitFor({ state: 'attached' });
  const misses = [];
  for (const { query, first } of questions) {
    const found = await ask(page, query);
    if (first.length === 0 ? found.length > 0 : !first.includes(found[0]))
      misses.push({ query, first, found: found.slice(0, 3) });
  }
  return misses;
}
