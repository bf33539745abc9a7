/// <reference lib="webworker" />
// The service worker. It is registered only from /offline/, and imports nothing: the build prepends SNAPSHOT to it.
import type { Progress, Snapshot, SnapshotSize } from './snapshot.ts';

declare const self: ServiceWorkerGlobalScope;
declare const SNAPSHOT: Snapshot;

const { scope } = self.registration;
const PREFIX = `conjury ${scope} `;
const OWN = PREFIX + SNAPSHOT.id;
/** Records where each open page came from, so that all it loads later comes from the same build. */
const PINS = `${PREFIX}pins`;
const NETWORK = 'network';
const AT_ONCE = 6;
/** On a signal weaker than this, the saved copy is the better answer. */
const PATIENCE_MS = 2500;

async function tell(progress: Progress): Promise<void> {
  for (const client of await self.clients.matchAll({ includeUncontrolled: true })) client.postMessage(progress);
}

/** All or nothing. The hashes refuse a file from another build, should a deploy land halfway through. */
async function save(): Promise<void> {
  const cache = await caches.open(OWN);
  const queue = [...SNAPSHOT.files];
  let saved = 0;
  const work = async () => {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const [address, integrity] = file;
      const { body, headers } = await fetch(scope + address, { integrity, cache: 'no-cache' });
      // A fresh response, because one that a host redirected can't answer a navigation.
      await cache.put(scope + address, new Response(body, { headers }));
      await tell({ saved: ++saved, of: SNAPSHOT.files.length });
    }
  };
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  } catch (error) {
    queue.length = 0;
    await caches.delete(OWN);
    await tell({ failed: (error as Error).name });
    throw error;
  }
  await self.skipWaiting();
}

const pinAddress = (clientId: string) => `${scope}pins/${clientId}`;

async function pinOf(clientId: string): Promise<string> {
  return (await (await caches.match(pinAddress(clientId), { cacheName: PINS }))?.text()) ?? OWN;
}

/** Drops the pins of closed pages, and older builds that no open page still uses. */
async function tidy(openingId = ''): Promise<void> {
  const ids = [openingId, ...(await self.clients.matchAll({ type: 'all' })).map(({ id }) => id)];
  const pins = await caches.open(PINS);
  for (const pin of await pins.keys()) if (!ids.map(pinAddress).includes(pin.url)) await pins.delete(pin);
  const inUse = [PINS, OWN, ...(await Promise.all(ids.map(pinOf)))];
  const names = await caches.keys();
  // Caches are listed oldest first, and one after ours is a newer build being saved.
  for (const name of names.slice(0, names.indexOf(OWN)))
    if (name.startsWith(PREFIX) && !inUse.includes(name)) await caches.delete(name);
}

async function isOutdated(): Promise<boolean> {
  try {
    const response = await fetch(`${scope}offline/build.json`, {
      cache: 'no-store',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return ((await response.json()) as SnapshotSize).id !== SNAPSHOT.id;
  } catch {
    return false;
  }
}

async function fromSnapshot(request: Request, cacheName: string): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const saved = (address: string) => caches.match(address, { cacheName, ignoreVary: true });
  const found = (await saved(origin + pathname)) ?? (await saved(`${origin + pathname}/`));
  if (found) return found;
  return fetch(request).catch(async () => {
    const missing = request.mode === 'navigate' && (await saved(`${scope}404.html`));
    return missing ? new Response(missing.body, { status: 404, headers: missing.headers }) : Response.error();
  });
}

async function answer(event: FetchEvent): Promise<Response> {
  const { request, clientId, resultingClientId } = event;
  const navigating = request.mode === 'navigate';
  const source = navigating ? ((await isOutdated()) ? NETWORK : OWN) : await pinOf(clientId);
  if (resultingClientId) {
    // With the disk full the page goes unpinned, which is better than not opening.
    await (await caches.open(PINS)).put(pinAddress(resultingClientId), new Response(source)).catch(() => {});
  }
  if (navigating) event.waitUntil(source === NETWORK ? self.registration.update() : tidy(resultingClientId));
  return source === NETWORK ? fetch(request, { cache: 'no-cache' }) : fromSnapshot(request, source);
}

self.addEventListener('install', (event) => event.waitUntil(save()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope)) event.respondWith(answer(event));
});
