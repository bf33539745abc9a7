import { type FullText, loadFullText, type Source, type TextIndex } from './full-text.ts';
import type { Weighed } from './match.ts';
import { type Entry, type NamesFile, readNames } from './names.ts';
import { readQuestion } from './question.ts';
import { likeliest, rank, settled } from './rank.ts';
import { rankByText } from './reach.ts';
import { type Excerpt, excerptOf, summaryOf } from './sentences.ts';

export interface Result extends Excerpt {
  entry: Entry;
}

export interface Answer {
  results: Result[];
  /** The question's words as they were typed, without those that name a system. */
  words: string[];
  terms: Weighed[];
  /** Even the first result has little of the question. */
  weak: boolean;
}

/** Searches in two steps. `reading` is the system that comes first when the query names none. */
export interface Search {
  /** From the names alone. The text may replace a `guess`, move a `settled` result to a section, and not change a `title`. */
  quick(query: string, reading?: string): Answer & { sureness: 'guess' | 'settled' | 'title' };
  /** Fails rather than answer from part of the text. The search after a failure loads everything afresh. */
  full(query: string, reading?: string): Promise<Answer>;
}

const PATIENCE_MS = 15_000;

export function createSearch(file: NamesFile, source: Source): Search {
  let attempt = new AbortController();
  // Pagefind's files are on their way while the names are read.
  let text = Promise.resolve(load(attempt.signal));
  let names = readNames(file);

  function load(signal: AbortSignal): FullText {
    const { index, of } = loadFullText(source, signal);
    const learn = (file: TextIndex) => {
      for (const [system, { words }] of Object.entries(file)) names.learn(words, system);
      return file;
    };
    return { index: index.then(learn), of };
  }

  /** The failure may have been a deploy, whose new pages the old names lack. */
  async function reload(): Promise<FullText> {
    attempt = new AbortController();
    const { signal } = attempt;
    names = readNames(await source.fetchIndex<NamesFile>('names', { signal, cache: 'no-cache' }));
    return load(signal);
  }

  function quick(query: string, reading?: string): ReturnType<Search['quick']> {
    const question = readQuestion(query, names);
    const ranking = rank(question, names, reading);
    const sure = question.unknown === 0 ? settled(ranking) : undefined;
    const found = sure ?? likeliest(ranking);
    const sureness = !sure ? 'guess' : sure.titled ? 'title' : 'settled';
    const results = found ? [{ entry: found.entry, ...summaryOf(found.entry) }] : [];
    return { results, words: question.words, terms: ranking.terms, weak: false, sureness };
  }

  async function answer(query: string, reading?: string): Promise<Answer> {
    const loaded = await text;
    const [{ matches, terms, weak, words, sections }, named] = await Promise.all([
      rankByText(query, reading, loaded, names),
      loaded.index.then(() => quick(query, reading)),
    ]);
    // What the names have settled may be on screen already, and must not move from under a finger.
    const first = named.sureness === 'guess' ? [] : named.results.map(({ entry }) => entry);
    const rest = matches.map(({ entry }) => entry).filter((entry) => !first[0]?.editions.includes(entry));
    const results = [...new Set([...first, ...rest])].map((entry) => ({
      entry,
      ...excerptOf(entry, sections[entry.address] ?? [], terms),
    }));
    return { results, words, terms, weak: weak && first.length === 0 };
  }

  async function full(query: string, reading?: string): Promise<Answer> {
    if (attempt.signal.aborted) text = reload();
    const own = attempt;
    const timer = setTimeout(() => own.abort(), PATIENCE_MS);
    try {
      return await answer(query, reading);
    } catch (error) {
      own.abort();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  return { quick, full };
}
