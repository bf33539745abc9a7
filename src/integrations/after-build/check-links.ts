import { describeMistake, stopFor, suggest } from '../../content/mistake.ts';
import { type BuiltSite, kept, type Step } from './site.ts';

interface Link {
  href: string;
  url: URL;
  file: string;
}

const HERE = 'https://site.invalid';

/** Components that render a content file name it in `data-source`. */
function sourceOf(element: Element, address: string): string {
  return element.closest('[data-source]')?.getAttribute('data-source') ?? `the page ${address}`;
}

function linkMistakes({ href, url, file }: Link, base: string, anchors: ReadonlyMap<string, Set<string>>): string[] {
  const address = url.pathname.startsWith(`${base}/`) ? decodeURI(url.pathname.slice(base.length)) : '';
  const written = href.startsWith(`${base}/`) ? href.slice(base.length) : href;
  const ids = anchors.get(address);
  if (!ids)
    return [describeMistake(file, `the link "${written}" leads to no page.`, suggest(written, [...anchors.keys()]))];
  const anchor = decodeURIComponent(url.hash.slice(1));
  // A fragment such as #table=… carries data, and names no heading.
  if (!anchor || anchor.includes('=') || ids.has(anchor)) return [];
  return [
    describeMistake(
      file,
      `the link "${written}" leads to no heading "${anchor}" on ${address}.`,
      suggest(anchor, [...ids]),
    ),
  ];
}

/** Stops the build on a dead link, a dead anchor or an id used twice, none of which Astro checks. */
export function checkLinks({ base, files }: BuiltSite): Step {
  const anchors = new Map(files.map(({ address }) => [address, new Set<string>()]));
  const links: Link[] = [];
  const repeats: string[] = [];
  /** Most links are a menu's, to a whole page, and these need not be kept until every anchor is known. */
  const pages = new Set(files.map(({ address }) => base + address));
  return {
    visit({ address, document }) {
      const ids = anchors.get(address);
      for (const element of document.querySelectorAll('[id]')) {
        if (ids?.has(element.id)) {
          const fix = 'Give one of the headings an id of its own, as in "## Title {#other-id}".';
          repeats.push(
            describeMistake(sourceOf(element, address), `the id "${element.id}" is used twice on ${address}.`, fix),
          );
        }
        ids?.add(kept(element.id));
      }
      for (const element of document.querySelectorAll('a[href]')) {
        const href = element.getAttribute('href') ?? '';
        if (pages.has(href)) continue;
        const url = new URL(href, HERE + base + address);
        if (url.origin === HERE) links.push({ url, ...kept({ href, file: sourceOf(element, address) }) });
      }
    },
    finish: () => stopFor([...repeats, ...links.flatMap((link) => linkMistakes(link, base, anchors))]),
  };
}
