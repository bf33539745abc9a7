import { element } from '~/browser/element.ts';
import { inFull, sectionsOfPage } from './passages.ts';

/** After this long a tapped link is better followed, where the browser shows that it is waiting. */
const PATIENCE_MS = 4000;
const MOST_PASSAGES = 2;

const pages = new Map<string, Promise<Document>>();

async function fetchPage(pathname: string): Promise<Document> {
  const response = await fetch(pathname, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`No page at ${pathname}`);
  // A parsed copy of the page's styles would count against the security policy.
  const page = new DOMParser().parseFromString(
    (await response.text()).replace(/<style.*?<\/style>/gs, ''),
    'text/html',
  );
  // As plain text, a mark would read as the start of the next sentence.
  for (const mark of page.querySelectorAll('.doubt')) mark.replaceWith(`(${mark.textContent})`);
  return page;
}

/** The paragraphs that explain a heading, or else the first of the steps or rows under it. */
function textUnder(heading: Element | null | undefined): string[] {
  if (!heading) return [];
  const below = heading.nextElementSibling;
  if (below?.matches('p')) return [below.textContent];
  if (below?.matches('.definition')) return [...below.children].map(({ textContent }) => textContent);
  const fact = below?.querySelector('.facts dd');
  if (fact) return [fact.textContent];
  const section = sectionsOfPage(heading.ownerDocument).find((one) => one.heading && heading.contains(one.heading));
  const texts = section?.passages.map(inFull) ?? [];
  return texts.length > MOST_PASSAGES ? [...texts.slice(0, MOST_PASSAGES), '…'] : texts;
}

/** Reading the linked page itself needs no index, and leaves it in the cache for the click that may follow. */
export async function summaryOf({ pathname, hash }: HTMLAnchorElement): Promise<(Node | string)[]> {
  const loading = pages.get(pathname) ?? fetchPage(pathname);
  pages.set(pathname, loading);
  loading.catch(() => pages.delete(pathname));
  const page = await loading;
  const heading = page.getElementById(decodeURIComponent(hash.slice(1)))?.closest('.heading');
  const section = textUnder(heading);
  const [title, text] =
    section.length > 0
      ? [heading, section]
      : [page.querySelector('h1'), [page.querySelector('.lead')?.textContent ?? '']];
  const badge = page.querySelector('.trail .badge')?.textContent;
  const system = page.documentElement.dataset.system ?? '';
  return [
    element('b', { id: 'preview-title' }, title?.textContent ?? ''),
    badge ? element('span', { class: 'badge', 'data-system': system }, badge) : '',
    ...text.map((paragraph) => element('p', {}, paragraph)),
  ];
}
