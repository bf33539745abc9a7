import { addressOf, rulingAnchor, systemIdOf, withBase } from '~/content/addresses.ts';
import { allPages, entriesOf } from '~/content/entries.ts';

export const PUBLISHED_COLLECTIONS = ['systems', 'rules', 'spirits', 'powers', 'tools', 'rulings'] as const;

/** A collection as /data/ publishes it: each entry's fields, with its id and a link to it. */
export async function recordsOf(collection: (typeof PUBLISHED_COLLECTIONS)[number], site: URL | undefined) {
  const pages = new Map(
    (await allPages()).filter((page) => page.collection === collection).map((page) => [page.id, addressOf(page)]),
  );
  return (await entriesOf(collection))
    .toSorted((a, b) => a.id.localeCompare(b.id, 'en'))
    .map((entry) => {
      const link = withBase(pages.get(entry.id) ?? `/rulings/#${rulingAnchor(entry)}`);
      return { id: entry.id, system: systemIdOf(entry), url: site ? new URL(link, site).href : link, ...entry.data };
    });
}
