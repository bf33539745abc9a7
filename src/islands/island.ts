import type { FunctionComponent } from 'preact';
import type { Entries } from './fields.ts';

export interface ViewProps {
  entries: Entries;
  change(patch: Entries): void;
  /** The address of the island's own page. */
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

/** An island that is running on the page. */
export interface LiveIsland {
  root: HTMLElement;
  /** An entry that is no input of the island is in no link, but lasts through a reload and Back. */
  entries(): Entries;
  change(patch: Entries): void;
  redraw(): void;
  /** Calls back after each redraw, whatever caused it, with the query of what it drew. */
  onDraw(listener: (query: string) => void): void;
}

export function viewProps(page: string, query: string, entries: Entries, change?: ViewProps['change']): ViewProps {
  return {
    entries,
    page,
    link: page + (query && `?${query}`),
    live: Boolean(change),
    change: (patch) => change?.(patch),
  };
}
