import { addressOf, PAGE_COLLECTIONS, rulingAnchor, withBase } from '~/content/addresses.ts';
import { allPages, entriesOf } from '~/content/entries.ts';

/** Where the entries that have no page of their own are shown. */
const SHOWN_AT = {
  rulings: (id: string) => `/rulings/#${rulingAnchor({ id })}`,
  glossary: (id: string) => `/glossary/#${id}`,
  traditions: (id: string) => `/${id.split('/')[0]}/traditions/`,
  unwanted: () => '/bw/unwanted-summonings/',
};

export const PUBLISHED_COLLECTIONS = [
  ...PAGE_COLLECTIONS.filter((key) => key !== 'pages'),
  ...(Object.keys(SHOWN_AT) as (keyof typeof SHOWN_AT)[]),
];

/** A collection as /data/ publishes it: each entry's fields, with its id and a link to it. */
export async function recordsOf(collection: (typeof PUBLISHED_COLLECTIONS)[number], site: URL | undefined) {
  const pages = new Map(
    (await allPages()).filter((page) => page.collection === collection).map((page) => [page.id, addressOf(page)]),
  );
  return (await entriesOf(collection))
    .toSorted((a, b) => a.id.localeCompare(b.id, 'en'))
    .map(({ id, data }) => {
      const link = withBase(pages.get(id) ?? SHOWN_AT[collection as keyof typeof SHOWN_AT](id));
      return { id, url: site ? new URL(link, site).href : link, ...data };
    });
}
