import type { Names } from './names.ts';
import type { Term } from './question.ts';
import type { TextScores } from './rank.ts';

/** /search/text.json: the addresses that Pagefind indexed, in order, and one word for each stem in their text. */
export interface TextIndex {
  pages: string[];
  words: string;
}

interface Pagefind {
  search(query: string | null, options?: object): Promise<{ results: { id: string; score: number }[] }>;
}

/** Loads Pagefind, and teaches `names` the words of the pages so that they are not taken for misspellings. */
export async function loadFullText(base: string, names: Names): Promise<(term: Term) => Promise<TextScores>> {
  const [pagefind, { pages, words }]: [Pagefind, TextIndex] = await Promise.all([
    import(/* @vite-ignore */ `${base}/pagefind/pagefind.js`),
    // Pagefind never reads its own index from the cache, and the two must be of one build.
    fetch(`${base}/search/text.json`, { cache: 'no-cache' }).then((response) => response.json()),
  ]);
  // Listing every page in its known order tells us each id's address, without a request for each result.
  const { results } = await pagefind.search(null, { sort: { place: 'asc' } });
  const addresses = new Map(results.map(({ id }, place) => [id, pages[place] ?? '']));
  const wordByStem = new Map(words.split(' ').map((word) => [names.learn(word), word]));

  // Pagefind wants every word of a query to match, and shortens unknown ones until they do. So it gets known words, one at a time.
  return async (term) => {
    const scores = new Map<string, number>();
    const searches = [...term].map(async ([stem, sureness]) => {
      const word = wordByStem.get(stem);
      const found = word ? (await pagefind.search(word)).results : [];
      for (const { id, score } of found) {
        const address = addresses.get(id) ?? '';
        scores.set(address, Math.max(scores.get(address) ?? 0, sureness * Math.sqrt(score / (found[0]?.score ?? 1))));
      }
    });
    await Promise.all(searches);
    return scores;
  };
}
