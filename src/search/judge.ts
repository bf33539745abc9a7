import { bestOf, type Match } from './match.ts';
import { type Names, WEIGHTS } from './names.ts';
import { type Question, SURENESS } from './question.ts';

/** A title's word that this many entries mention is what the site is about. */
const TOPIC_ENTRIES = 35;
/** With no such word, a question needs more than this many of our words for each that we lack. */
const OURS_FOR_EACH_UNKNOWN = 3;
/** Even with one, it is about something else once it has more than this many that we lack for each of ours. */
const UNKNOWN_FOR_EACH_OF_OURS = 3;
/** The least score that bears out a guessed word, and the least that is not weak once unknown words are counted. */
const LEAST = { borneOut: 2, strong: 0.55 };
/** A match that has less than this share of the question is weak, whatever its score. */
const LEAST_COVERED = 0.25;
/** Shares are summed, so the whole of a question may fall just short of 1. */
const ALL = 0.99;

function isOnTopic({ systems, terms, unknown }: Question, { entry }: Match, names: Names): boolean {
  const isTopic = (stem: string) => names.weightOf(stem) === WEIGHTS.title && names.spreadOf(stem) >= TOPIC_ENTRIES;
  const hasTopic = terms.some(
    (term) => !term.chatter && bestOf(term, (stem) => Number(isTopic(stem))) > SURENESS.completion,
  );
  // An alias of one word, such as "bike", is too often plain English.
  const hasName = entry.names.some(
    (name, place) =>
      (place === 0 || name.length > 1) && name.every((stem) => terms.some(({ stems }) => stems.get(stem) === 1)),
  );
  const ours = terms.filter(({ chatter }) => !chatter).length;
  if (systems.length > 0) return true;
  return hasTopic ? unknown <= UNKNOWN_FOR_EACH_OF_OURS * ours : hasName && unknown <= ours;
}

/** How far to trust the best match: not at all when the question is about something else. */
export function judge(question: Question, best: Match, names: Names): 'none' | 'weak' | 'strong' {
  const { terms, unknown } = question;
  const meant = terms.filter(({ chatter }) => !chatter);
  const sure = meant.filter((term) => bestOf(term, () => 1) === 1).length;
  if (!isOnTopic(question, best, names)) {
    if (unknown > 0 && sure <= OURS_FOR_EACH_UNKNOWN * unknown) return 'none';
    const guessed = meant.length - sure;
    if (guessed > 1 && guessed >= sure && best.covered < ALL) return 'none';
    if (guessed >= sure && meant.length > 1 && best.score < LEAST.borneOut) return 'none';
  }
  if (best.covered < LEAST_COVERED) return 'weak';
  if (unknown === 0) return best.covered >= ALL || best.score >= LEAST.strong ? 'strong' : 'weak';
  // In "spirit aardvark" the word that we lack is the subject, however well the other matches.
  const lacksSubject = meant.every(({ stems }) =>
    [...stems.keys()].some((stem) => names.spreadOf(stem) >= TOPIC_ENTRIES),
  );
  const strength = (best.score * meant.length) / (meant.length + unknown);
  return strength < LEAST.strong || (lacksSubject && meant.length <= unknown) ? 'weak' : 'strong';
}
