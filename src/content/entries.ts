import { type CollectionEntry, type CollectionKey, getCollection } from 'astro:content';
import { globSync } from 'node:fs';
import { nameOf, type PageEntry, systemIdOf } from './addresses.ts';
import { ContentMistake, suggest } from './mistake.ts';

const withPages = globSync('content/*/**/*.{md,mdx}').map((file) => file.split(/[\\/]/)[1]);

/** Every collection of Markdown files, a game's own included, has a page for each entry. */
export const PAGE_COLLECTIONS = [...new Set(['systems', 'rules', ...withPages.sort()])] as PageEntry['collection'][];

const loaded = new Map<CollectionKey, Promise<unknown>>();

/** `getCollection` copies every entry at each call, which on every page would make the build quadratic. */
export function entriesOf<Key extends CollectionKey>(key: Key): Promise<readonly CollectionEntry<Key>[]> {
  if (import.meta.env.DEV || !loaded.has(key)) loaded.set(key, getCollection(key));
  return loaded.get(key) as Promise<CollectionEntry<Key>[]>;
}

const alphabet = new Intl.Collator('en');

/** The pages of a collection in reading order: all of them, or one system's. */
export async function pagesOf<Key extends PageEntry['collection']>(
  key: Key,
  systemId?: string,
): Promise<CollectionEntry<Key>[]> {
  return (await entriesOf(key))
    .filter((entry) => !systemId || systemIdOf(entry) === systemId)
    .sort((a: PageEntry, b: PageEntry) => a.data.order - b.data.order || alphabet.compare(a.data.title, b.data.title));
}

export async function allPages(): Promise<PageEntry[]> {
  return (await Promise.all(PAGE_COLLECTIONS.map((key) => pagesOf(key)))).flat();
}

export async function pagesDefiningTerms(): Promise<PageEntry[]> {
  const pages = await Promise.all(PAGE_COLLECTIONS.map((key) => entriesOf(key)));
  return pages.flat().filter(({ data }) => data.definesTerms);
}

/** Follows a reference made in `file`. Astro's own `reference()` lets a broken one through with a log line. */
export async function lookUp<Key extends CollectionKey>(
  key: Key,
  id: string,
  file: string | undefined,
): Promise<CollectionEntry<Key>> {
  const entries = await entriesOf(key);
  const found = entries.find((entry) => entry.id === id);
  if (found) return found;
  const siblings = entries.filter((entry) => systemIdOf(entry) === systemIdOf({ id }));
  const fix =
    siblings.length > 0
      ? suggest(nameOf({ id }), siblings.map(nameOf))
      : suggest(
          id,
          entries.map((entry) => entry.id),
        );
  throw new ContentMistake(
    file,
    `there is no ${key.slice(0, -1)} "${nameOf({ id })}".`,
    `${fix} Or add a file for "${id}" to content/${key}/.`,
  );
}

export function systemOf(entry: { id: string; filePath?: string }): Promise<CollectionEntry<'systems'>> {
  return lookUp('systems', systemIdOf(entry), entry.filePath);
}

/** The ids that a page's text gives to a component, as in `<Ruling id="sr6/force-cap" />`. */
export function embeddedIds(entry: PageEntry, component: 'Ruling' | 'Calculator'): string[] {
  return [...(entry.body ?? '').matchAll(new RegExp(`<${component}\\s+id=["'](.+?)["']`, 'g'))].flatMap(
    ([, id]) => id ?? [],
  );
}

export async function pagesEmbedding(component: 'Ruling' | 'Calculator', id: string): Promise<PageEntry[]> {
  return (await allPages()).filter((page) => embeddedIds(page, component).includes(id));
}

/** Tools are filed under their system, but their names are unique across the site. */
export async function lookUpTool(name: string, file: string | undefined): Promise<CollectionEntry<'tools'>> {
  const tools = await entriesOf('tools');
  const found = tools.find((tool) => nameOf(tool) === name);
  if (!found) throw new ContentMistake(file, `there is no calculator "${name}".`, suggest(name, tools.map(nameOf)));
  return found;
}
