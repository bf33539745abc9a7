import { readdir, readFile, rm } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { close, createIndex } from 'pagefind';
import type { PagefindIndex } from '../../search/full-text.ts';

/** Writes a Pagefind index for each system's records, which are HTML. Pagefind keeps languages apart, so each is one. */
export async function writePagefind(
  records: Map<string, string[]>,
  folder: string,
): Promise<Map<string, PagefindIndex>> {
  const outputPath = join(folder, 'pagefind');
  // We never fetch Pagefind's copy of the text, so it may as well be one file.
  const { index, errors } = await createIndex({ maxFragments: 1 });
  const added = [...records].flatMap(([system, own]) =>
    own.map((record, place) => {
      const sort = `place:${String(place).padStart(6, '0')}`;
      const content = `<html lang="${languageOf(system)}"><body data-pagefind-sort="${sort}">${record}</body></html>`;
      return index?.addHTMLFile({ url: `/${system}/${place}/`, content });
    }),
  );
  for (const result of await Promise.all(added)) errors.push(...(result?.errors ?? []));
  errors.push(...((await index?.writeFiles({ outputPath }))?.errors ?? []));
  await close();
  if (errors.length > 0) throw new Error(`Pagefind could not index the site: ${errors.join('; ')}`);
  await rm(join(outputPath, 'fragment'), { recursive: true });

  const entry = JSON.parse(await readFile(join(outputPath, 'pagefind-entry.json'), 'utf8'));
  const all = (await readdir(outputPath, { recursive: true })).map((file) => file.replaceAll(sep, '/')).sort();
  return new Map(
    [...records.keys()].map((system) => {
      const language = languageOf(system);
      const files = all.filter((file) => file.includes(`${language}_`));
      return [system, { entry: { ...entry, languages: { [language]: entry.languages[language] } }, files }];
    }),
  );
}

/** A private tag, so that Pagefind never takes a system's id for a language that it can stem. */
const languageOf = (system: string) => `x-${system}`;
