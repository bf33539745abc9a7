import { h, hydrate, render } from 'preact';
import { hasTable } from '~/table/key.ts';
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
    // The history entry keeps, through a reload, the entries that no link carries.
    let entries: Entries = ownsAddress ? { ...history.state?.entries, ...readQuery(location.search) } : {};
    let drawCompanion: (() => void) | undefined;
    const draw = () => {
      const props = viewProps(island, page, entries, change);
      render(h(island.View, props), root);
      return props.link;
    };
    const change = (patch: Entries) => {
      entries = { ...entries, ...patch };
      const link = draw();
      drawCompanion?.();
      if (ownsAddress) history.replaceState({ ...history.state, entries }, '', link + location.hash);
    };
    hydrate(h(island.View, viewProps(island, page, {})), root);
    draw();
    // Only a player who keeps a table downloads the code for it.
    if (root.querySelector('.frame') && hasTable()) {
      import('~/table/companion/attach.tsx').then(({ attach }) => {
        drawCompanion = attach({ name, root, island, ownsAddress, change, entries: () => entries });
      });
    }
  }
}
