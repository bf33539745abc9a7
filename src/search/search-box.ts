import { type Found, findPages } from './pagefind.ts';

const box = document.querySelector('search input') as HTMLInputElement;
const status = document.querySelector('search [role=status]') as HTMLElement;
const results = document.getElementById('results') as HTMLElement;
const page = box.closest<HTMLElement>('[data-search-on-load]');

function element(tag: string, properties: object, ...children: (Node | string)[]): HTMLElement {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

function row({ link, title, summary, system, label }: Found): HTMLElement {
  const badge = element('span', { className: 'badge' }, label);
  badge.dataset.system = system ?? '';
  return element('li', {}, element('a', { href: link }, title, ' ', badge, element('p', {}, summary)));
}

async function search(): Promise<void> {
  const query = box.value.trim();
  if (page?.dataset.searchOnLoad === 'query')
    history.replaceState(null, '', query ? `?${new URLSearchParams({ q: query })}` : location.pathname);
  results.ariaBusy = 'true';
  const found = query ? await findPages(query).catch(() => undefined) : [];
  if (query !== box.value.trim()) return;
  results.replaceChildren(...(found ?? []).map(row));
  results.ariaBusy = 'false';
  if (!found) status.textContent = 'Search could not load. Check your connection and reload the page.';
  else
    status.textContent =
      query && (found.length ? `Best matches: ${found.length}` : `Nothing matches “${query}”. Try fewer words.`);
}

box.addEventListener('input', search);
box.form?.parentElement?.addEventListener('keydown', (event) => {
  const stops = [box, ...results.querySelectorAll('a')];
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (by) {
    event.preventDefault();
    stops[stops.indexOf(event.target as HTMLAnchorElement) + by]?.focus();
  } else if (event.key === 'Enter' && event.target === box) {
    event.preventDefault();
    search().then(() => results.querySelector('a')?.click());
  }
});

if (page?.dataset.searchOnLoad === 'query') box.value ||= new URLSearchParams(location.search).get('q') ?? '';
if (page?.dataset.searchOnLoad === 'address')
  box.value ||=
    location.pathname
      .split('/')
      .findLast(Boolean)
      ?.replace(/[^a-z0-9]+/gi, ' ') ?? '';
search();
