import { h, hydrate, render } from 'preact';
import type { Entries } from './fields.ts';
import { type Island, viewProps } from './island.ts';
import { readQuery } from './query.ts';

/**
 * Brings each `<Island name>` on the page to life. This stands in for Astro's `client:load`, whose loader
 * the page-weight budget has no room for, and it has the inputs of a link on screen before the page loads.
 */
export function mount<Data>(name: string, create: (data: Data) => Island): void {
  for (const root of document.querySelectorAll(`[data-island="${name}"]`)) {
    const { data, page, ownsAddress } = JSON.parse(root.nextElementSibling?.textContent ?? '');
    const island = create(data);
    let entries: Entries = ownsAddress ? readQuery(location.search) : {};
    const draw = () => {
      const props = viewProps(island, page, entries, (patch) => {
        entries = { ...entries, ...patch };
        const link = draw();
        if (ownsAddress) history.replaceState(null, '', link + location.hash);
      });
      render(h(island.View, props), root);
      return props.link;
    };
    hydrate(h(island.View, viewProps(island, page, {})), root);
    draw();
  }
}
