import { bestOf, sectionShares, type Weighed } from './match.ts';
import type { Entry } from './names.ts';
import { keywordsOf, stemOf, WORD } from './words.ts';

/**
 * `anchor` is what follows the # in a link to it. It is empty at the top of a page, and a whole address for text on another.
 * `weight` is under 1 for what stands aside from the rule, such as worked figures.
 */
export type Section = [anchor: string, heading: string, passages: string[], weight: number, inputs?: string];

export interface Excerpt {
  anchor: string;
  heading: string;
  text: string;
  /** The inputs that its figures were worked out for, as in "Force 4". */
  inputs?: string;
}

/** What a word of the question is worth to a sentence, by the nearest place that has it. */
const NEARNESS = { sentence: 1, heading: 0.9, both: 1.4, passage: 0.5 };
/** The page's title says little about which part of it is wanted, and the more of the question it is, the likelier the summary answers. */
const TITLE = { word: 0.15, summary: 0.7 };
/** What a sentence gains from the share of the question that its section has, and that the best under its heading has. */
const SECTION = { own: 0.8, heading: 0.8 };
/** A section starts with its main point. */
const FIRST_SENTENCE = 1.1;
/** A sentence takes in its neighbours up to this many characters, since "It" and "Yes" say little alone. */
const ROOM = 280;
const RULING = /^Our ruling: [^?]*\?/;
/** How a row or a named fact starts. Without it a later sentence would pass for the general rule. */
const LABEL = /^[^.?:·]{1,40}[:·](?= )/;

const stemsIn = (text: string) => new Set(keywordsOf(text).map(stemOf));
const sentencesIn = (passage: string) =>
  passage.split(/(?<=[.!?]”?\)?|\((?:one source|unconfirmed)\))\s+(?=[\p{Lu}“])/u);

/** A sentence with its neighbours, and then with any of the passages `after` its own that fit. */
function withNeighbours(sentences: string[], place: number, after: string[]): string {
  const parts = [...sentences, ...after];
  const fits = (from: number, to: number) => parts.slice(from, to).join(' ').length <= ROOM;
  let from = place > 0 && (fits(0, place + 1) || parts[place - 1]?.endsWith('?')) ? place - 1 : place;
  // A question is nothing without its answer.
  let to = place + (parts[place]?.endsWith('?') ? 2 : 1);
  while (to < sentences.length && fits(from, to + 1)) to++;
  while (from > 0 && fits(from - 1, to)) from--;
  while (to < parts.length && fits(from, to + 1)) to++;
  const label = from > 0 ? (parts[0]?.match(RULING) ?? parts[0]?.match(LABEL))?.[0] : undefined;
  // A formula or a named fact has no full stop to part it from what follows.
  const shown = parts
    .slice(from, to)
    .map((part, at) => (at < to - from - 1 && !/[.!?:”)]$/.test(part) ? `${part}.` : part));
  return [...(label ? [`${label} …`] : []), ...shown].join(' ');
}

/** Where a section's one sentence says that the book is silent, the start of the ruling under it is the answer. */
function rulingAfter(sections: Section[], at: number): string[] {
  const [[, heading, own = []] = [], [, nextHeading, [next = ''] = []] = []] = sections.slice(at);
  const isAnswer = heading && heading === nextHeading && own.flatMap(sentencesIn).length === 1 && RULING.test(next);
  return isAnswer ? [sentencesIn(next).slice(0, 2).join(' ')] : [];
}

export const summaryOf = ({ summary }: Entry): Excerpt => ({ anchor: '', heading: '', text: summary });

/** The sentence of a page that has most of the question, in or around it. A section with no passages is the summary's. */
export function excerptOf(entry: Entry, sections: Section[], terms: Weighed[]): Excerpt {
  const title = entry.names[0] ?? [];
  const inTitle = ({ stems }: Weighed) => title.some((stem) => stems.has(stem));
  let best = summaryOf(entry);
  if (terms.every((term) => term.chatter || inTitle(term))) return best;
  const worth = (nearness: (stem: string) => number) =>
    terms.reduce((sum, term) => sum + term.share * (inTitle(term) ? TITLE.word : 1) * bestOf(term, nearness), 0);
  const titleShare = terms.filter(inTitle).reduce((sum, { share }) => sum + share, 0);
  // Pagefind also knows the words in which players ask about a section, and which of them stand together.
  const shares = sectionShares(
    entry,
    terms.filter((term) => !inTitle(term)),
  );
  let most = 0;

  // The summary comes first, so that it wins a tie.
  for (const [at, [anchor, heading, own, weight, inputs]] of sections.entries()) {
    const isSummary = own.length === 0;
    const underHeading = Math.max(...sections.map((other, place) => (other[1] === heading && shares[place]) || 0));
    if (underHeading === 0 && !isSummary) continue;
    const around =
      SECTION.own * (shares[at] ?? 0) + SECTION.heading * underHeading + (isSummary ? TITLE.summary * titleShare : 0);
    const passages = isSummary ? [entry.summary] : own;
    const inHeading = stemsIn(heading);
    passages.forEach((passage, row) => {
      const [sentences, inPassage] = [sentencesIn(passage), stemsIn(passage)];
      sentences.forEach((sentence, place) => {
        const inSentence = stemsIn(sentence);
        const nearness = (stem: string) => {
          if (inSentence.has(stem)) return inHeading.has(stem) ? NEARNESS.both : NEARNESS.sentence;
          if (inHeading.has(stem)) return NEARNESS.heading;
          return inPassage.has(stem) ? NEARNESS.passage : 0;
        };
        const score = (worth(nearness) + around) * Math.sqrt(weight) * (row + place === 0 ? FIRST_SENTENCE : 1);
        if (score <= most) return;
        most = score;
        const text = withNeighbours(sentences, place, [...passages.slice(row + 1), ...rulingAfter(sections, at)]);
        best = { anchor, heading, text, inputs: /\d/.test(text) ? inputs : undefined };
      });
    });
  }
  return best;
}

/** Cuts a text so that every second part is a word of the question. */
export function marked(text: string, terms: Weighed[]): string[] {
  const parts = [];
  let done = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const [stem] = stemsIn(word);
    if (!stem || !terms.some(({ stems, chatter }) => !chatter && stems.has(stem))) continue;
    parts.push(text.slice(done, index), word);
    done = index + word.length;
  }
  return [...parts, text.slice(done)];
}
