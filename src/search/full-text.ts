import type { Found, TextScores } from './match.ts';
import type { Term } from './question.ts';
import { remembered } from './remembered.ts';
import type { Section } from './sentences.ts';
import { indexed } from './words.ts';

/** How Pagefind reaches one system's index. */
export interface PagefindIndex {
  /** Pagefind's own entry file, cut down to this index. */
  entry: object;
  files: string[];
}

/** /search/text.json, by system. `words` has one word for each stem that no earlier system's text has. */
export type TextIndex = Record<string, { pagefind: PagefindIndex; words: string }>;

/** /search/sections/<system>.json: each entry's sections, in the order that Pagefind lists them. */
export type Sections = Record<string, Section[]>;

export interface Hit {
  id: string;
  score: number;
  /** Where the word stands in the section. */
  words: number[];
}

/** Null asks for every section, in order. */
export type AskPagefind = (system: string, index: PagefindIndex, word: string | null) => Promise<Hit[]>;

/** How search reaches the files of a built site. */
export interface Source {
  fetchIndex<Index>(name: string, options: RequestInit): Promise<Index>;
  startPagefind(signal: AbortSignal): AskPagefind;
}

export interface SystemText {
  sections: Sections;
  score(term: Term): Promise<TextScores>;
}

export interface FullText {
  index: Promise<TextIndex>;
  of(system: string): Promise<SystemText>;
}

/** Stands for a system in the pages that are about no one system. */
export const GENERAL = 'general';

/** Starts Pagefind. Each system's text loads when it is first asked for. */
export function loadFullText(source: Source, signal: AbortSignal): FullText {
  // These name Pagefind's files and list its sections, so they must be of the same build.
  const fresh: RequestInit = { signal, cache: 'no-cache' };
  const index = source.fetchIndex<TextIndex>('text', fresh);
  const askPagefind = source.startPagefind(signal);

  async function load(system: string): Promise<SystemText> {
    const ask = async (word: string | null) => {
      const own = (await index)[system];
      return own ? askPagefind(system, own.pagefind, word) : [];
    };
    // Listing every section tells us each id's address, without a request for each result.
    const [all, sections] = await Promise.all([ask(null), source.fetchIndex<Sections>(`sections/${system}`, fresh)]);
    const places = Object.entries(sections).flatMap(([address, own]) => own.map((_, place) => ({ address, place })));
    if (all.length !== places.length) throw new Error('The site changed while search was loading.');
    const byId = new Map(all.map(({ id }, place) => [id, places[place]]));
    // Pagefind wants every word of a query to match, so it gets them one at a time.
    const hitsOf = remembered((stem) => ask(indexed(stem)));

    async function score({ stems }: Term): Promise<TextScores> {
      const scores = new Map<string, Found[]>();
      const searches = [...stems].map(async ([stem, sureness]) => {
        const hits = await hitsOf(stem);
        for (const hit of hits) {
          const { address, place } = byId.get(hit.id) ?? { address: '', place: 0 };
          const own = scores.get(address) ?? [];
          const score = (sureness * hit.score) / (hits[0]?.score ?? 1);
          const before = own[place] ?? { score, places: [] };
          own[place] = { score: Math.max(before.score, score), places: [...before.places, ...hit.words] };
          scores.set(address, own);
        }
      });
      await Promise.all(searches);
      return scores;
    }
    return { sections, score };
  }

  return { index, of: remembered(load) };
}
