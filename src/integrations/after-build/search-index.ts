import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GENERAL, type Sections, type TextIndex } from '../../search/full-text.ts';
import type { NamesFile } from '../../search/names.ts';
import { indexed, keywordsOf, stemOf } from '../../search/words.ts';
import { filesAhead } from './search-ahead.ts';
import { addAskedWords } from './search-asked.ts';
import { writePagefind } from './search-pagefind.ts';
import { type PageSection, RULINGS, reasonsIn, sectionsOf, summarySection } from './search-sections.ts';
import type { BuiltSite, Step } from './site.ts';

/** How much a word counts, beside one in a section's text. */
const WEIGHTS = { heading: 2, asked: 2 };

/** A section's texts, each with its weight. */
const textsOf = ({ section: [, heading, passages, weight], unshown, asked, ownsHeading }: PageSection) =>
  [
    [ownsHeading ? heading : '', weight * WEIGHTS.heading],
    [[...passages, unshown].join(' '), weight],
    [asked.join(' '), WEIGHTS.asked],
  ] as const;

const wordsIn = (section: PageSection) => textsOf(section).flatMap(([text]) => keywordsOf(text));

/** Only the words that a question can hold, which halves the index. */
const recordOf = (section: PageSection) =>
  textsOf(section)
    .map(
      ([text, weight]) =>
        `<p data-pagefind-weight="${weight}">${keywordsOf(text).map(stemOf).map(indexed).join(' ')}</p>`,
    )
    .join('');

/** The shortest word for each stem that is not yet `known`. */
function newWords(sections: PageSection[], known: Set<string>): string {
  const words = sections.flatMap(wordsIn).sort((a, b) => a.length - b.length);
  const fresh = words.filter((word) => !known.has(stemOf(word)) && known.add(stemOf(word)));
  return fresh.sort().join(' ');
}

/** Gives each section's words to Pagefind, and writes beside it the lists and the sentences that search needs. */
export function indexText(site: BuiltSite): Step {
  const { folder, base } = site;
  const { systems, listings }: NamesFile = JSON.parse(readFileSync(join(folder, 'search/names.json'), 'utf8'));
  const listingAt = new Map(
    listings.map(([address, , summary, systems, kind]) => [address, { summary, systems, kind }]),
  );
  const pages = new Map([...listingAt].map(([address, { summary }]) => [address, [summarySection(summary)]]));
  const reasons: ReturnType<typeof reasonsIn> = [];
  const write = (name: string, file: object) => writeFile(join(folder, `search/${name}.json`), JSON.stringify(file));

  function pagesOf(system: string): [string, PageSection[]][] {
    return [...listingAt].flatMap(([address, { systems, kind }]) => {
      // A term's few words are all among the names.
      const belongs = kind !== 'term' && (systems.length > 0 ? systems : [GENERAL]).includes(system);
      return belongs ? [[address, pages.get(address)?.filter((one) => wordsIn(one).length > 0) ?? []]] : [];
    });
  }

  return {
    visit({ address, document }) {
      const article = document.querySelector('[data-pagefind-body]')?.cloneNode(true) as Element | undefined;
      if (!article || !listingAt.has(address)) return;
      if (address === RULINGS) reasons.push(...reasonsIn(article));
      // A calculator's rulings are found beside their rules.
      if (listingAt.get(address)?.kind === 'tool') for (const one of article.querySelectorAll('.ruling')) one.remove();
      for (const one of sectionsOf(article)) {
        const [anchor, , passages] = one.section;
        // What is listed under a heading is a result in its own right, which shows its summary.
        const [listed] = pages.get(`${address}#${anchor}`) ?? [];
        if (listed) listed.unshown = passages.join(' ');
        else pages.get(address)?.push(one);
      }
    },
    async finish() {
      for (const [link, reason] of reasons) pages.get(link.slice(base.length))?.push(reason);
      addAskedWords(pages);
      const bySystem = [...systems.map(({ id }) => id), GENERAL].map((id) => {
        const own = pagesOf(id);
        return { id, own, sections: own.flatMap(([, sections]) => sections) };
      });
      const indexes = await writePagefind(
        new Map(bySystem.map(({ id, sections }) => [id, sections.map(recordOf)])),
        folder,
      );
      await mkdir(join(folder, 'search/sections'), { recursive: true });
      const text: TextIndex = {};
      const known = new Set<string>();
      for (const { id, own, sections } of bySystem) {
        const pagefind = indexes.get(id);
        if (pagefind) text[id] = { pagefind, words: newWords(sections, known) };
        const file: Sections = Object.fromEntries(
          own.map(([address, some]) => [address, some.map(({ section }) => section)]),
        );
        await write(`sections/${id}`, file);
      }
      await write('text', text);
      await write('ahead', filesAhead(site));
    },
  };
}
