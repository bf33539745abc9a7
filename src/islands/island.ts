import type { FunctionComponent } from 'preact';
import type { Entries } from './fields.ts';

export interface ViewProps {
  entries: Entries;
  change(patch: Entries): void;
  /** The address of the page that reads these inputs from its query. */
  page: string;
  /** That address with every input spelled out. */
  link: string;
  /** False in the built HTML, where controls could not change the numbers beside them. */
  live: boolean;
}

/** An interactive part of a page. Its only state is its entries, so a link can always reproduce it. */
export interface Island {
  View: FunctionComponent<ViewProps>;
  query(entries: Entries): string;
}

/** An island on the page, as the player's table sees it. */
export interface Mounted {
  name: string;
  root: Element;
  island: Island;
  ownsAddress: boolean;
  entries(): Entries;
  change(patch: Entries): void;
}

export function viewProps(island: Island, page: string, entries: Entries, change?: ViewProps['change']): ViewProps {
  const query = island.query(entries);
  return {
    entries,
    page,
    link: page + (query && `?${query}`),
    live: Boolean(change),
    change: (patch) => change?.(patch),
  };
}
