import type { Names } from './names.ts';
import { corrections, slips } from './spelling.ts';
import { isChatter, isFiller, stemOf, wordsOf } from './words.ts';

export const LONGEST_QUERY = 1000;

/** One word of a question. */
export interface Term {
  /** Each stem that it may stand for, and how surely. */
  stems: Map<string, number>;
  /** Where it stands among the question's keywords. It has several places if it is repeated. */
  places: number[];
  chatter: boolean;
}

export interface Question {
  /** The systems that it names. */
  systems: string[];
  /** All its other words as they were typed, numbers included. */
  words: string[];
  terms: Term[];
  /** How many of its words are none of ours. */
  unknown: number;
}

/** `extension` is a longer word that starts with one which is already ours. */
export const SURENESS = { extension: 0.5, synonym: 0.8, completion: 0.85, correction: 0.9 };
const MOST_GUESSES = 4;
/** The fewest letters that a word needs before we guess at it in each way. */
const LETTERS = { clipped: 3, misspeltSystem: 10 };
/** In more keywords than these, a word that we lack is likelier plain English than one of ours cut short. */
const FEW_WORDS = 4;

interface Setting {
  mayBeCut: boolean;
  /** The question has few words. */
  isShort: boolean;
}

function stemsOf(
  typed: string,
  { mayBeCut, isShort }: Setting,
  names: Names,
  known: ReadonlySet<string>,
): Term['stems'] {
  const stems: Term['stems'] = new Map();
  const guess = (guesses: string[], sureness: number) => {
    const likeliest = [...new Set(guesses)].sort((a, b) => names.spreadOf(b) - names.spreadOf(a));
    for (const stem of likeliest.slice(0, MOST_GUESSES)) if (!stems.has(stem)) stems.set(stem, sureness);
  };
  if (known.has(stemOf(typed))) stems.set(stemOf(typed), 1);
  if (mayBeCut && names.spreadOf(stemOf(typed)) === 0) {
    guess(
      [...names.stems].filter(([word]) => word.startsWith(typed)).map(([, stem]) => stem),
      stems.size > 0 ? SURENESS.extension : SURENESS.completion,
    );
  }
  if (stems.size === 0 && !isChatter(typed)) guess(corrections(typed, names, isShort), SURENESS.correction);
  for (const [stem, sureness] of [...stems]) {
    for (const other of names.synonyms.filter((group) => group.includes(stem)).flat()) {
      if (!stems.has(other)) stems.set(other, sureness * SURENESS.synonym);
    }
  }
  return stems;
}

/** Takes the edition words out of a query, longest first. A long one may be misspelt, though not in a digit. */
export function withoutSystems(query: string, { systems }: Names): [named: string[], words: string[]] {
  const words = wordsOf(query.slice(0, LONGEST_QUERY));
  const named = new Set<string>();
  const phrases = systems.flatMap(({ id, names }) => names.map((name) => ({ id, phrase: wordsOf(name).join(' ') })));
  phrases.sort((a, b) => b.phrase.length - a.phrase.length);
  for (const allowed of [0, 1]) {
    for (const { id, phrase } of phrases) {
      const size = phrase.split(' ').length;
      const mayMiss = phrase.length >= LETTERS.misspeltSystem && !/\d/.test(phrase) ? allowed : 0;
      for (let at = words.length - size; at >= 0; at--) {
        const typed = words.slice(at, at + size).join(' ');
        if (typed !== phrase && (mayMiss === 0 || slips(typed, phrase) > mayMiss)) continue;
        named.add(id);
        words.splice(at, size);
      }
    }
  }
  return [[...named], words];
}

/** In a phrase of slang this stands for any whole number. */
const ANY_NUMBER = '0';

function withoutSlang(typed: string[], { slang }: Names): string[] {
  const words: string[] = [];
  for (let at = 0; at < typed.length; ) {
    const found = slang.find(([written]) =>
      written.every((word, place) => word === typed[at + place]?.replace(/^\d+$/, ANY_NUMBER)),
    );
    words.push(...(found?.[1] ?? typed.slice(at, at + 1)));
    at += found?.[0].length ?? 1;
  }
  return words.every(isFiller) ? typed : words;
}

/** Joins what was typed apart but is one word to us ("mind link"), where the parts are not both ours. */
function joined(words: string[], names: Names): string[] {
  const named = (word: string) => names.spreadOf(stemOf(word));
  return words.reduce<string[]>((result, word) => {
    const previous = result.at(-1);
    if (previous && !isFiller(word) && named(previous + word) && !(named(previous) && named(word)))
      result[result.length - 1] += word;
    else result.push(word);
    return result;
  }, []);
}

/** Parts what was typed as one word but is two in one of our names ("truename"). */
function parted(word: string, names: Names): string[] {
  if (isFiller(word) || names.stems.has(word) || names.spreadOf(stemOf(word))) return [word];
  for (let at = LETTERS.clipped; at <= word.length - LETTERS.clipped; at++) {
    const parts = [word.slice(0, at), word.slice(at)];
    if (!parts.every((part) => names.stems.has(part))) continue;
    const phrase = String(parts.map(stemOf));
    if (names.entries.some((entry) => entry.names.some((name) => String(name) === phrase))) return parts;
  }
  return [word];
}

export function readQuestion(query: string, names: Names): Question {
  const [systems, typed] = withoutSystems(query, names);
  // Naming several systems asks how they compare.
  const plain = withoutSlang(systems.length > 1 ? ['compare', ...typed] : typed, names);
  const words = joined(plain, names).flatMap((word) => parted(word, names));
  const keywords = words.filter((word) => !isFiller(word));
  // Filler alone may be the start of a name: "can" of "cancel".
  const meant = keywords.length > 0 || systems.length > 0 || words.length > 1 ? keywords : words;
  const known = new Set(names.stems.values());
  const isShort = meant.length <= FEW_WORDS;
  const terms = new Map<string, Term>();
  meant.forEach((word, place) => {
    // A last word may be half typed, and an unknown one may be clipped, as in "mat spirit".
    const isClipped = isShort && word.length >= LETTERS.clipped && !known.has(stemOf(word));
    const mayBeCut = isClipped || (word === words.at(-1) && !/\W$/.test(query));
    const term = terms.get(stemOf(word)) ?? {
      stems: stemsOf(word, { mayBeCut, isShort }, names, known),
      places: [],
      chatter: true,
    };
    term.places.push(place);
    term.chatter &&= isChatter(word);
    terms.set(stemOf(word), term);
  });
  const all = [...terms.values()];
  const unknown = all.filter(({ stems, chatter }) => stems.size === 0 && !chatter).length;
  return { systems, words: typed, terms: all.filter(({ stems }) => stems.size > 0), unknown };
}
