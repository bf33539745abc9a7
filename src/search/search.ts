import { loadFullText } from './full-text.ts';
import { type Entry, type NamesFile, readNames } from './names.ts';
import { readQuestion } from './question.ts';
import { confidentOf, rank } from './rank.ts';

/** Searches in two steps: `quick` from the names alone, and `full` once Pagefind has ranked the text too. */
export function createSearch(base: string, file: NamesFile, reading?: string) {
  const names = readNames(file);
  let fullText: ReturnType<typeof loadFullText> | undefined;
  const byNames = (query: string) => rank(readQuestion(query, names), names, reading);
  return {
    quick: (query: string): Entry[] => confidentOf(byNames(query)).map(({ entry }) => entry),
    async full(query: string): Promise<Entry[]> {
      fullText ??= loadFullText(base, names);
      const scoreText = await fullText.catch((error) => {
        fullText = undefined;
        throw error;
      });
      const question = readQuestion(query, names);
      const ranked = rank(question, names, reading, await Promise.all(question.terms.map(scoreText)));
      return [...new Set([...confidentOf(byNames(query)), ...ranked].map(({ entry }) => entry))];
    },
  };
}
