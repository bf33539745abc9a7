import type { Entries } from './fields.ts';
import { readQuery } from './query.ts';

// WebKit throws at the 101st `replaceState` in ten seconds. So a burst is written at once, and then four a second.
const BURST = 50;
const PAUSE_MS = 250;

/** When the writes so far would have ended, had each taken its pause. */
let busyUntil = 0;
let timer: number | undefined;
const unwritten = new Map<string, { query: string; entries: Entries }>();

/** The first island of a page has plain parameters. Any other's start with its name and a dot. */
const isOwn = (pair: string, prefix: string) => (prefix ? pair.startsWith(prefix) : !/^[^=]*\./.test(pair));
const pairsInAddress = () => location.search.slice(1).split('&').filter(Boolean);

function flush(): void {
  clearTimeout(timer);
  if (unwritten.size === 0) return;
  let pairs = pairsInAddress();
  const state = { ...history.state };
  for (const [prefix, { query, entries }] of unwritten) {
    const own = query.split('&').flatMap((pair) => (pair ? prefix + pair : []));
    pairs = [...pairs.filter((pair) => !isOwn(pair, prefix)), ...own];
    state[`${prefix}entries`] = entries;
  }
  busyUntil = Math.max(busyUntil, performance.now()) + PAUSE_MS;
  try {
    history.replaceState(state, '', location.pathname + (pairs.length ? `?${pairs.join('&')}` : '') + location.hash);
    unwritten.clear();
  } catch {
    // Older Safari counts over thirty seconds.
    timer = window.setTimeout(flush, PAUSE_MS);
  }
}

/** Puts an island's inputs in the address. The history entry keeps all its entries, since a link carries only some. */
export function writeAddress(prefix: string, query: string, entries: Entries): void {
  unwritten.set(prefix, { query, entries });
  const wait = busyUntil - performance.now() - BURST * PAUSE_MS;
  clearTimeout(timer);
  // Left even to a timer of 0, the write can lose to a reload.
  if (wait > 0) timer = window.setTimeout(flush, wait);
  else flush();
}

export function readAddress(prefix: string): Entries {
  const own = pairsInAddress().filter((pair) => isOwn(pair, prefix));
  return {
    ...history.state?.[`${prefix}entries`],
    ...readQuery(own.map((pair) => pair.slice(prefix.length)).join('&')),
  };
}

/** Calls back when the reader moves to another of this page's history entries, whose inputs may differ. */
export function onAddressChange(listener: () => void): void {
  addEventListener('popstate', () => {
    unwritten.clear();
    listener();
  });
  // Whatever leaves the page or copies its address finds it up to date.
  addEventListener('click', ({ target }) => (target as Element).closest('a, .copy') && flush(), true);
  addEventListener('pagehide', flush);
}
