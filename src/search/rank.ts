import { judge } from './judge.ts';
import { bestOf, type Match, match, type TextScores, type Weighed, weigh } from './match.ts';
import type { Entry, Names } from './names.ts';
import type { Question } from './question.ts';

export interface Ranking {
  matches: Match[];
  terms: Weighed[];
  /** Even the best match has little of the question. */
  weak: boolean;
  /** The systems that come first. */
  preferred: string[];
}

const MOST_RESULTS = { strong: 8, weak: 3 };
/** A result is dropped once the best one scores this many times as much. */
const WIDEST_GAP = 4;
/** Names settle a question when one is over this share of it, or a title has every word and leads by `lead`. One that leads by `likely` is a guess. */
const CONFIDENCE = { phrase: 0.85, lead: 1.25, likely: 1.45 };
/**
 * What a page is worth when it is of another system than the reader's, or than the default for a reader who has none;
 * when it is of no system; and when it is of none and the question names several.
 */
const SYSTEM = { other: 0.3, otherThanDefault: 0.6, general: 0.75, comparison: 2 };
/** A page gains this much of the lead that the same rule has in another edition, whose words may suit the question. */
const EDITIONS = { borrowed: 0.6 };

const isOf = ({ systems }: Entry, wanted: string[]) => systems.some((id) => wanted.includes(id));

/** Puts the preferred systems first, unless the subject belongs to another. `named` counts the systems that the question names. */
function weighSystems(matches: Match[], terms: Weighed[], preferred: string[], named: number, other: number): void {
  const ours = matches.filter(({ entry }) => isOf(entry, preferred));
  // A word that by itself names something in another system, and that the preferred one never uses.
  const foreign = terms.filter(
    (term) => !term.chatter && !ours.some(({ entry }) => bestOf(term, (stem) => entry.weights.get(stem) ?? 0)),
  );
  const isSubject = ({ names, kind }: Entry) =>
    kind !== 'gap' &&
    names.some((name) => name.length === 1 && foreign.some(({ stems }) => stems.get(String(name)) === 1));
  const general = named > 1 ? SYSTEM.comparison : SYSTEM.general;
  for (const one of matches) {
    if (one.entry.systems.length === 0) one.score *= one.entry.kind === 'page' ? general : 1;
    else if (!isOf(one.entry, preferred) && !isSubject(one.entry)) one.score *= other;
  }
}

function borrowFromEditions(matches: Match[]): void {
  const own = new Map(matches.map(({ entry, score }) => [entry, score]));
  for (const one of matches.filter(({ score }) => score > 0)) {
    const best = Math.max(one.score, ...one.entry.editions.map((other) => own.get(other) ?? 0));
    one.score += EDITIONS.borrowed * (best - one.score);
  }
}

/** One match for each rule: the reader's own edition if it matches at all, or else the best. */
function folded(matches: Match[], preferred: string[]): Match[] {
  const ours = new Set(matches.map(({ entry }) => entry).filter((entry) => isOf(entry, preferred)));
  const underOthers = new Set<Entry>();
  return matches.filter(({ entry }) => {
    if (!ours.has(entry) && (underOthers.has(entry) || entry.editions.some((other) => ours.has(other)))) return false;
    for (const other of entry.editions) underOthers.add(other);
    return true;
  });
}

export function preferredSystems(systems: string[], names: Names, reading?: string): string[] {
  return systems.length > 0 ? systems : [reading || (names.systems[0]?.id ?? '')];
}

/** The best entries for a question. Without `texts` only names and summaries count. */
export function rank(question: Question, names: Names, reading: string | undefined, texts?: TextScores[]): Ranking {
  const { systems, unknown } = question;
  const preferred = preferredSystems(systems, names, reading);
  const terms = weigh(question.terms, names, texts);
  if (systems.length > 0 && terms.every(({ chatter }) => chatter)) {
    const fronts = names.entries.filter((entry) => entry.kind === 'front' && isOf(entry, systems));
    const matches = fronts.map((entry) => ({ entry, score: 1, covered: 1, phrase: 1, titled: true }));
    return { matches, terms: [], weak: unknown > 0, preferred };
  }
  const all = names.entries.map((entry) => match(entry, terms));
  borrowFromEditions(all);
  const allowed = all.filter(
    ({ entry, score }) => score > 0 && (systems.length === 0 || entry.systems.length === 0 || isOf(entry, systems)),
  );
  const raw = new Map(allowed.map((one) => [one.entry, { ...one }]));
  weighSystems(allowed, terms, preferred, systems.length, reading ? SYSTEM.other : SYSTEM.otherThanDefault);
  const matches = folded(
    allowed.sort((a, b) => b.score - a.score),
    preferred,
  );
  const [best] = matches;
  const verdict = best ? judge(question, raw.get(best.entry) ?? best, names) : 'none';
  if (!best || verdict === 'none') return { matches: [], terms, weak: false, preferred };
  const near = matches.filter(({ score }) => score > best.score / WIDEST_GAP);
  return { matches: near.slice(0, MOST_RESULTS[verdict]), terms, weak: verdict === 'weak', preferred };
}

/** The match that names alone put so far ahead that the text seldom brings another. */
export const likeliest = ({ matches: [first, second] }: Ranking): Match | undefined =>
  first && first.score > CONFIDENCE.likely * (second?.score ?? 0) ? first : undefined;

/** The match that names alone settle, so that it can be shown before Pagefind has answered. */
export function settled({ matches: [first, second], weak, preferred }: Ranking): Match | undefined {
  // The text of the reader's own edition may yet have the words that only another's names do.
  if (!first || weak || (!isOf(first.entry, preferred) && first.entry.editions.some((other) => isOf(other, preferred))))
    return undefined;
  const leads = first.titled && first.score > CONFIDENCE.lead * (second?.score ?? 0);
  return leads || first.phrase > CONFIDENCE.phrase ? first : undefined;
}
