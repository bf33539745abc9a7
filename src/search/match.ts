import { type Entry, type Names, WEIGHTS } from './names.ts';
import { SURENESS, type Term } from './question.ts';

/** How well a term matches a section, from 0 to 1, and where it stands among that section's keywords. */
export interface Found {
  score: number;
  places: number[];
}

/** Where one term is found: by an entry's address, then by the section's place in it. */
export type TextScores = ReadonlyMap<string, readonly Found[]>;

/** A term, with the part of the whole question that it is. */
export interface Weighed extends Term {
  share: number;
  text?: TextScores;
}

export interface Match {
  entry: Entry;
  score: number;
  /** The share of the question that the entry has at all. */
  covered: number;
  /** The share that its fullest name is. */
  phrase: number;
  /** Every word of the question is in its title. */
  titled: boolean;
}

/** A word is common by the entries that name it. A guessed word and a page's text count for less. */
const SPREAD = { ofGuess: 0.3, pagesPerEntry: 2.5, smoothing: 2 };
/** A question's subject is likelier a word of our titles than one that a page only happens to use. */
const IMPORTANCE = { title: 1.3, name: 1, text: 0.75, chatter: 0.35, repeated: 1.3 };
/**
 * What a word is worth beside the weights in names.ts: anywhere in a page's text, and in its best section. There a word of
 * the title counts as `implied`, and two words that stand together in the question too earn `pair`.
 */
const TEXT = { page: 0.3, section: 1.6, implied: 0.5, pair: 1.2 };
/** For the fullest name inside the question, and for the next that has other words. A title or a single word is a `proper` name. */
const PHRASE = { weight: 6.5, scattered: 0.6, second: 0.2, proper: 1.4 };
/** An entry keeps `least` of its score, and the rest by the share of the question that it has at all, and names. */
const COVERAGE = { least: 0.1, anywhere: 0.55, named: 0.35 };
const KIND_WEIGHTS = { page: 1, gap: 1.1, front: 0.5, tool: 0.65, term: 0.4 };
/** Words stand together if they are at most this many keywords apart. */
const TOGETHER = 2;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The most that any of a term's stems is worth, less for one that is only a guess. */
export function bestOf({ stems }: Term, worth: (stem: string) => number): number {
  let best = 0;
  for (const [stem, sureness] of stems) best = Math.max(best, sureness * worth(stem));
  return best;
}

function importance(term: Term, text: TextScores | undefined, names: Names): number {
  const sure = [...term.stems].filter(([, sureness]) => sureness > SURENESS.synonym).map(([stem]) => stem);
  const spread = Math.max(
    ...[...term.stems.keys()].map((stem) => names.spreadOf(stem) * (sure.includes(stem) ? 1 : SPREAD.ofGuess)),
    (text?.size ?? 0) / SPREAD.pagesPerEntry,
  );
  const rarity = Math.log(1 + names.entries.length / (spread + SPREAD.smoothing));
  const isTitle = sure.some((stem) => names.weightOf(stem) === WEIGHTS.title);
  const isName = [...term.stems.keys()].some((stem) => names.weightOf(stem) >= WEIGHTS.alias);
  const kind = term.chatter ? 'chatter' : isTitle ? 'title' : isName ? 'name' : 'text';
  return rarity * IMPORTANCE[kind] * (term.places.length > 1 ? IMPORTANCE.repeated : 1);
}

export function weigh(terms: Term[], names: Names, texts?: TextScores[]): Weighed[] {
  const own = terms.map((term, index) => importance(term, texts?.[index], names));
  // However rare it is, chatter stays well below the subject, which may be as common as "spirit".
  const ceiling = IMPORTANCE.chatter * Math.max(0, ...own.filter((_, index) => !terms[index]?.chatter)) || Infinity;
  const weights = own.map((weight, index) => (terms[index]?.chatter ? Math.min(weight, ceiling) : weight));
  const total = sum(weights);
  return terms.map((term, index) => ({ ...term, share: (weights[index] ?? 0) / total, text: texts?.[index] }));
}

/** The share of the question that a name is, if all of it is there. It is less when its words stand apart. */
function phraseShare(name: string[], terms: Weighed[]): number {
  if (name.length === 0 || !name.every((stem) => terms.some(({ stems }) => stems.has(stem)))) return 0;
  const parts = terms.filter(({ stems }) => name.some((stem) => stems.has(stem)));
  const isNear = (term: Term, from: number) =>
    term.places.some((place) => place >= from && place <= from + parts.length);
  const together = parts.some(({ places }) => places.some((from) => parts.every((term) => isNear(term, from))));
  const share = sum(parts.map((term) => term.share * bestOf(term, (stem) => Number(name.includes(stem)))));
  return share * (together ? 1 : PHRASE.scattered);
}

const areTogether = (some: number[], others: number[]) =>
  some.some((one) => others.some((other) => Math.abs(one - other) <= TOGETHER));

/** How much of the question each of an entry's sections has, by its place. One with none is a hole. */
export function sectionShares({ address, weights }: Entry, terms: Weighed[]): number[] {
  const found = terms.map(({ text }) => text?.get(address) ?? []);
  const shares: number[] = [];
  let implied = 0;
  terms.forEach((term, index) => {
    const least = TEXT.implied * bestOf(term, (stem) => Number(weights.get(stem) === WEIGHTS.title));
    implied += term.share * least;
    found[index]?.forEach(({ score, places }, place) => {
      const pairs = terms.slice(0, index).map((other, at) => {
        const theirs = found[at]?.[place];
        const isPair = theirs && areTogether(places, theirs.places) && areTogether(term.places, other.places);
        return isPair ? Math.sqrt(term.share * score * other.share * theirs.score) : 0;
      });
      shares[place] = (shares[place] ?? 0) + term.share * Math.max(0, score - least) + TEXT.pair * sum(pairs);
    });
  });
  return shares.map((share) => share + implied);
}

export function match(entry: Entry, terms: Weighed[]): Match {
  let [words, named, covered] = [0, 0, 0];
  for (const term of terms) {
    const inNames = bestOf(term, (stem) => entry.weights.get(stem) ?? 0);
    const inText = term.text?.get(entry.address)?.reduce((best, { score }) => Math.max(best, score), 0) ?? 0;
    words += term.share * (inNames + TEXT.page * inText);
    if (inNames > 0) named += term.share;
    if (inNames > 0 || inText > 0) covered += term.share;
  }
  if (covered === 0) return { entry, score: 0, covered, phrase: 0, titled: false };

  // A whole title or alias inside the question says more than its words do apart.
  const shares = entry.names.map((name) => phraseShare(name, terms));
  const worths = shares.map(
    (share, place) => share * (place === 0 || entry.names[place]?.length === 1 ? PHRASE.proper : 1),
  );
  const best = Math.max(...worths);
  const fullest = entry.names[worths.indexOf(best)] ?? [];
  const second = Math.max(
    0,
    ...worths.filter((_, place) => entry.names[place]?.some((stem) => !fullest.includes(stem))),
  );
  // Squared, since a name or a section with a small part of a long question is likelier its story than its subject.
  const phrases = PHRASE.weight * (best ** 2 + PHRASE.second * second);
  const section = TEXT.section * Math.max(0, ...sectionShares(entry, terms).filter(Boolean)) ** 2;
  const coverage = COVERAGE.least + COVERAGE.anywhere * covered + COVERAGE.named * named;
  const titled = terms.every(({ stems, chatter }) => chatter || entry.names[0]?.some((stem) => stems.has(stem)));
  const score = (words + section + phrases) * coverage * KIND_WEIGHTS[entry.kind];
  return { entry, score, covered, phrase: Math.max(...shares), titled };
}
