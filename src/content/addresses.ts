import type { CollectionEntry, CollectionKey } from 'astro:content';
import { BASE } from '../browser/base.ts';

/** An entry that has a page of its own. */
export type PageEntry = Extract<CollectionEntry<CollectionKey>, { data: { formerly: string[] } }>;

/** Puts an address of this site, such as /sr6/, under the base path. Other links pass unchanged. */
export function withBase(link: string): string {
  return /^\/(?!\/)/.test(link) ? BASE + link : link;
}

/** A page's path with its last slash, which `Astro.url` may lack. */
export const pathOf = (page: URL) => page.pathname.replace(/\/?$/, '/');

/** The `aria-current` of a link on a page. */
export const currentOn = (page: URL) => (link: string) => (pathOf(page) === link ? 'page' : undefined);

/** An entry's id is its path in its collection: sr6/fear has the system sr6 and the name fear. */
export function systemIdOf(entry: { id: string }): string {
  return entry.id.split('/')[0] ?? '';
}

export function nameOf(entry: { id: string }): string {
  return entry.id.split('/').at(-1) ?? '';
}

export function addressOf(entry: PageEntry): string {
  if (entry.collection === 'tools') return `/tools/${nameOf(entry)}/`;
  if (['systems', 'rules', 'pages'].includes(entry.collection)) return `/${entry.id}/`;
  return `/${systemIdOf(entry)}/${entry.collection}/${nameOf(entry)}/`;
}

export function linkTo(entry: PageEntry): string {
  return withBase(addressOf(entry));
}

export function chapterLink(system: { id: string }, chapter: { id: string }): string {
  return withBase(`/${system.id}/chapters/${chapter.id}/`);
}

export function rulingAnchor(ruling: { id: string }): string {
  return ruling.id.replace('/', '-');
}

export function calculatorAnchor(id: string): string {
  return `${id}-calculator`;
}
