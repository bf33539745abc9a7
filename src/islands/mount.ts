import { h, hydrate, render } from 'preact';
import { onAddressChange, readAddress, writeAddress } from './address.ts';
import type { Entries } from './fields.ts';
import { withEveryControl } from './Inputs.tsx';
import { type Island, type LiveIsland, viewProps } from './island.ts';

/** What the build left beside an island. */
export function setupOf<Data>(root: Element): { data: Data; page: string } {
  return JSON.parse(root.nextElementSibling?.textContent ?? '');
}

/** Takes over the HTML that the build drew for an island. From then on its controls, address and answer agree. */
export function takeOver(root: HTMLElement, island: Island): LiveIsland {
  const { page } = setupOf(root);
  const prefix = root === document.querySelector('[data-island]') ? '' : `${root.dataset.island}.`;
  const listeners: ((query: string) => void)[] = [];
  let entries = readAddress(prefix);

  const draw = (isChange?: boolean) => {
    const query = island.query(entries);
    render(h(island.View, viewProps(page, query, entries, change)), root);
    // Writing the address lays the page out, so before the drawing it would be laid out twice.
    if (isChange) writeAddress(prefix, query, entries);
    for (const listener of listeners) listener(query);
  };
  const change = (patch: Entries) => {
    entries = { ...entries, ...patch };
    draw(true);
  };

  onAddressChange(() => {
    const arrived = readAddress(prefix);
    // A jump to a heading makes a history entry with the same inputs, and none of the entries that no link carries.
    if (history.state || island.query(arrived) !== island.query(entries)) entries = arrived;
    else if (location.search) writeAddress(prefix, island.query(entries), entries);
    draw();
  });
  // After Back or a reload, a browser may put into the controls what it remembers of them.
  window.addEventListener('pageshow', ({ persisted }) => {
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    if (persisted || visit?.type !== 'navigate') withEveryControl(draw);
  });

  // A link's island is drawn straight over the worked default, which nobody has seen and need not be worked out.
  if (!location.search) hydrate(h(island.View, viewProps(page, island.query({}), {})), root);
  draw();
  root.removeAttribute('data-waiting');
  return { root, change, redraw: draw, entries: () => entries, onDraw: (listener) => listeners.push(listener) };
}

/**
 * Brings each `<Island name>` on the page to life. Unlike Astro's `client:load` it needs no loader and no hooks,
 * and it has the inputs of a link on screen before the page loads.
 */
export function mount<Data>(name: string, create: (data: Data) => Island): void {
  for (const root of document.querySelectorAll<HTMLElement>(`[data-island="${name}"]`)) {
    takeOver(root, create(setupOf<Data>(root).data));
  }
}
