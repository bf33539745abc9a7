import { allLoaded } from './load.ts';

/** The most that a page fetches before it is asked to, in bytes as sent. */
const ALLOWANCE = 100_000;
/** Held back for a page until its size is known. Few pages are larger, and those are left out of `LINKS`. */
const RESERVE = 20_000;
/** A browser makes a second request for a file wait for the first, so one that hangs is given up. */
const PATIENCE_MS = 4000;
const LINKS = 'main a:not(.trail a, [href*="/chapters/"], [href*="/rulings/"])';

const REQUEST: RequestInit = { priority: 'low', headers: { purpose: 'prefetch' } };

export type SizedFile = [address: string, gzippedBytes: number];

const asked = new Set([location.pathname]);
/** The links that are in view and not yet fetched. */
const waiting = new Set<HTMLAnchorElement>();
let room = ALLOWANCE;

/** It leaves the file in the browser's cache. `<link rel="prefetch">` would too, but not in Safari. */
async function fetchFile(path: string, reserve = RESERVE): Promise<void> {
  asked.add(path);
  room -= reserve;
  try {
    const response = await fetch(path, { ...REQUEST, signal: AbortSignal.timeout(PATIENCE_MS) });
    await response.blob();
    // A file that was in the cache already cost nothing.
    const [timing] = performance.getEntriesByName(response.url) as PerformanceResourceTiming[];
    room += reserve - (timing?.transferSize ?? reserve);
    fetchWaiting();
  } catch {
    // With no signal, the reserve stays spent and the tries soon stop.
  }
}

function fetchWaiting(): void {
  for (const { origin, pathname, search } of waiting) {
    const isPage = origin === location.origin && pathname.endsWith('/');
    if (room >= RESERVE && isPage && !asked.has(pathname + search)) fetchFile(pathname + search);
  }
}

/** Fetches some `first` files and then the pages that links in view lead to, unless the reader saves data or has the site saved. */
export async function fetchAhead(first: (request: RequestInit) => Promise<SizedFile[]>): Promise<void> {
  const { connection, serviceWorker } = navigator as Navigator & { connection?: { saveData?: boolean } };
  if (connection?.saveData || serviceWorker?.controller) return;
  // What the page itself still needs has the signal to itself.
  await allLoaded();
  for (const file of await first(REQUEST)) fetchFile(...file);
  const observer = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes)
      waiting[isIntersecting ? 'add' : 'delete'](target as HTMLAnchorElement);
    fetchWaiting();
  });
  for (const link of document.querySelectorAll(LINKS)) observer.observe(link);
}
