import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { close, createIndex } from 'pagefind';
import type { TextIndex } from '../../search/full-text.ts';
import { stemOf, wordsOf } from '../../search/words.ts';
import type { BuiltSite, Step } from './site.ts';

const NOT_TEXT = '[data-pagefind-ignore], button, script, select, .tool, .note, nav';

/** Gives the pages' text to Pagefind, and writes beside it the list of pages and of words that search needs. */
export function indexText({ folder }: BuiltSite): Step {
  const pages: { address: string; content: string }[] = [];
  const wordByStem = new Map<string, string>();
  return {
    visit({ address, document }) {
      const article = document.querySelector('[data-pagefind-body]')?.cloneNode(true) as Element | undefined;
      if (!article) return;
      for (const element of article.querySelectorAll(NOT_TEXT)) element.remove();
      article.setAttribute('data-pagefind-sort', `place:${String(pages.length).padStart(6, '0')}`);
      pages.push({ address, content: `<html lang="en"><body>${article.outerHTML}</body></html>` });
      for (const element of article.querySelectorAll('*')) element.append(' ');
      for (const word of wordsOf(article.textContent)) {
        const known = wordByStem.get(stemOf(word));
        if (!known || word.length < known.length) wordByStem.set(stemOf(word), word);
      }
    },
    async finish() {
      const { index, errors } = await createIndex();
      for (const { address, content } of pages)
        errors.push(...((await index?.addHTMLFile({ url: address, content }))?.errors ?? []));
      errors.push(...((await index?.writeFiles({ outputPath: join(folder, 'pagefind') }))?.errors ?? []));
      await close();
      if (errors.length > 0) throw new Error(`Pagefind could not index the site: ${errors.join('; ')}`);
      const text: TextIndex = {
        pages: pages.map(({ address }) => address),
        words: [...wordByStem.values()].sort().join(' '),
      };
      await writeFile(join(folder, 'search/text.json'), JSON.stringify(text));
    },
  };
}
