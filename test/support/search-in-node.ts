import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { askByIndex } from '../../src/search/pagefind-indexes.ts';
import { createSearch } from '../../src/search/search.ts';
import { serveStatic } from './static-server.ts';

export const questionsIn = (name) =>
  JSON.parse(readFileSync(new URL(`../cases/search/${name}.json`, import.meta.url), 'utf8'));

/** The site's own search over a built site's index, with no browser. */
export async function searchIn(dist) {
  const site = await serveStatic(dist);
  const ask = askByIndex(import(pathToFileURL(join(dist, 'pagefind/pagefind.js')).href), `${site.url}pagefind/`);
  const source = {
    fetchIndex: async (name) => (await fetch(`${site.url}search/${name}.json`)).json(),
    startPagefind: () => ask,
  };
  return { ...createSearch(await source.fetchIndex('names'), source), source, stop: site.stop };
}

/** An address without an anchor accepts any section of its page. No address at all asks for no result. */
export function isRight({ first }, { results: [result] }) {
  if (!result || first.length === 0) return !result && first.length === 0;
  const { address } = result.entry;
  return [address, address.split('#')[0], `${address}#${result.anchor.split(':~:')[0]}`].some((one) =>
    first.includes(one),
  );
}

/** The questions whose first result is not a right one. */
export async function missed(search, questions) {
  const misses = [];
  for (const question of questions) {
    const answer = await search.full(question.query, question.reading ?? undefined);
    const found = answer.results.slice(0, 3).map(({ entry }) => entry.address);
    if (!isRight(question, answer)) misses.push({ ...question, found });
  }
  return misses;
}
