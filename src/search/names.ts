import { keywordsOf, stemOf, wordsOf } from './words.ts';

/** A `front` is a system's own page, and a `gap` a subject that is not covered. */
export type Kind = 'page' | 'front' | 'tool' | 'term' | 'gap';

/** Whatever may be a result, as /search/names.json holds it. With no systems it is about them all. */
export type Listing = [
  address: string,
  title: string,
  summary: string,
  systems: string[],
  kind: Kind,
  aliases: string[],
  /** The addresses of the same rule in other editions. */
  editions?: string[],
];

export interface NamesFile {
  /** The default system comes first. `names` are the words that narrow a search to it. */
  systems: { id: string; label: string; names: string[] }[];
  /** Groups of words that players use for one another. */
  synonyms: string[][];
  /** What players write, and the site's words for it. */
  slang: [written: string, meant: string][];
  listings: Listing[];
}

export interface Entry {
  address: string;
  title: string;
  summary: string;
  systems: string[];
  kind: Kind;
  /** The same rule in other editions. */
  editions: Entry[];
  /** The stems of its title, then of each alias. */
  names: string[][];
  /** How strongly each stem in its names and summary stands for it. */
  weights: Map<string, number>;
}

/** The small index: enough to answer a name before the text of the pages has arrived. */
export interface Names {
  systems: NamesFile['systems'];
  entries: Entry[];
  /** Every word that search knows, and its stem. */
  stems: Map<string, string>;
  /** Adds the words of a system's text to those, so that they are not taken for misspellings. */
  learn(words: string, system: string): void;
  /** The first system whose text has each stem. */
  homes: Map<string, string>;
  synonyms: string[][];
  /** The longest first. */
  slang: [written: string[], meant: string[]][];
  /** How many entries mention a stem. */
  spreadOf(stem: string): number;
  /** The most that a stem weighs for any entry. */
  weightOf(stem: string): number;
}

export const WEIGHTS = { summary: 1.1, alias: 1.8, title: 2.6 };

export function readNames({ systems, synonyms, slang, listings }: NamesFile): Names {
  const stems = new Map<string, string>();
  const homes = new Map<string, string>();
  const stemFor = (word: string) => {
    const stem = stemOf(word);
    stems.set(word, stem);
    return stem;
  };
  const stemsOf = (text: string) => keywordsOf(text).map(stemFor);
  const spread = new Map<string, number>();
  const heaviest = new Map<string, number>();

  const entries = listings.map(([address, title, summary, systems, kind, aliases]): Entry => {
    const names = [title, ...aliases].map(stemsOf);
    const weights = new Map<string, number>();
    for (const stem of stemsOf(summary)) weights.set(stem, WEIGHTS.summary);
    for (const stem of names.flat()) weights.set(stem, WEIGHTS.alias);
    for (const stem of names[0] ?? []) weights.set(stem, WEIGHTS.title);
    for (const [stem, weight] of weights) {
      spread.set(stem, (spread.get(stem) ?? 0) + 1);
      heaviest.set(stem, Math.max(weight, heaviest.get(stem) ?? 0));
    }
    return { address, title, summary, systems, kind, editions: [], names, weights };
  });
  const byAddress = new Map(entries.map((entry) => [entry.address, entry]));
  for (const [address, , , , , , editions = []] of listings)
    byAddress.get(address)?.editions.push(...editions.flatMap((other) => byAddress.get(other) ?? []));

  return {
    systems,
    entries,
    stems,
    learn(words, system) {
      for (const word of words.split(' ')) homes.set(stemFor(word), system);
    },
    homes,
    synonyms: synonyms.map((group) => group.map(stemFor)),
    slang: slang
      .map(([written, meant]): [string[], string[]] => [wordsOf(written), wordsOf(meant)])
      .filter(([written]) => written.length > 0)
      .sort(([a], [b]) => b.length - a.length),
    spreadOf: (stem) => spread.get(stem) ?? 0,
    weightOf: (stem) => heaviest.get(stem) ?? 0,
  };
}
