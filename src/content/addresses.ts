import type { CollectionEntry } from 'astro:content';

export type PageEntry = CollectionEntry<'systems' | 'rules' | 'spirits' | 'powers' | 'tools' | 'pages'>;

/** Puts an address of this site, such as /sr6/, under the base path. Other links pass unchanged. */
export function withBase(link: string): string {
  return /^\/(?!\/)/.test(link) ? import.meta.env.BASE_URL.replace(/\/$/, '') + link : link;
}

/** An entry's id is its path in its collection: sr6/fear has the system sr6 and the name fear. */
export function systemIdOf(entry: { id: string }): string {
  return entry.id.split('/')[0] ?? '';
}

export function nameOf(entry: { id: string }): string {
  return entry.id.split('/').at(-1) ?? '';
}

export function addressOf(entry: PageEntry): string {
  if (entry.collection === 'tools') return `/tools/${nameOf(entry)}/`;
  if (entry.collection === 'spirits' || entry.collection === 'powers')
    return `/${systemIdOf(entry)}/${entry.collection}/${nameOf(entry)}/`;
  return `/${entry.id}/`;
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
