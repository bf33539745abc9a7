// Which systems' text a question is put to. Each is a download, so it is the reader's own unless the answer is elsewhere.
import { type FullText, GENERAL, type Sections } from './full-text.ts';
import type { Names } from './names.ts';
import { readQuestion, withoutSystems } from './question.ts';
import { preferredSystems, type Ranking, rank } from './rank.ts';

export interface TextRanking extends Ranking {
  /** The question's words as they were typed, without those that name a system. */
  words: string[];
  sections: Sections;
}

/** The system that a ranking points to: that of its best match, or else of a word that the text so far lacks. */
function pointsTo({ matches: [best], terms, weak }: Ranking, searched: string[], names: Names): string | undefined {
  const isSearched = (system: string) => searched.includes(system);
  if (best && best.entry.kind !== 'term' && !best.entry.systems.some(isSearched))
    return best.entry.systems[0] ?? GENERAL;
  if (best && !weak) return undefined;
  const lacking = terms.filter(({ text, chatter }) => !chatter && !text?.size).sort((a, b) => b.share - a.share);
  return lacking.flatMap(({ stems }) => [...stems.keys()].flatMap((stem) => names.homes.get(stem) ?? []))[0];
}

export async function rankByText(
  query: string,
  reading: string | undefined,
  text: FullText,
  names: Names,
): Promise<TextRanking> {
  const [named] = withoutSystems(query, names);
  // Naming several systems asks how they compare, which no one system's page says.
  const own = named.length > 1 ? [...named, GENERAL] : preferredSystems(named, names, reading);
  // The question is read while the text is on its way.
  const [question] = await Promise.all([text.index.then(() => readQuestion(query, names)), ...own.map(text.of)]);

  async function rankIn(systems: string[]): Promise<TextRanking> {
    const texts = await Promise.all(systems.map(text.of));
    const scores = question.terms.map(async (term) => {
      const bySystem = await Promise.all(texts.map(({ score }) => score(term)));
      return new Map(bySystem.flatMap((one) => [...one]));
    });
    const sections = Object.assign({}, ...texts.map((one) => one.sections));
    return { ...rank(question, names, reading, await Promise.all(scores)), words: question.words, sections };
  }

  const ranking = await rankIn(own);
  const other = pointsTo(ranking, own, names);
  const isWanted = other && !own.includes(other) && (named.length === 0 || other === GENERAL);
  return isWanted ? rankIn([other, ...own]) : ranking;
}
