// The one script that every page runs. Anything large loads only when the reader reaches for it.

import { fetchAhead } from '~/browser/fetch-ahead.ts';
import { load } from '~/browser/load.ts';
import { searchFilesAhead } from '~/search/ahead.ts';
import { offerSearch } from '~/search/start.ts';
import { copyLink } from '~/share/copy.ts';

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = dark ? 'light' : 'dark';
  try {
    localStorage.setItem('conjury-theme', dataset.theme);
  } catch {
    // With storage blocked, the theme lasts for this page.
  }
}

/** These are courtesies: without their scripts a link and the Quote button still work. */
const ignore = () => {};

/** A finger never raises a preview, so a tap follows any link but a term's. */
function offerPreview(event: Event): void {
  const link = (event.target as Element).closest?.<HTMLAnchorElement>(
    'article a:not(.index a, .primary, header a, .handouts a)',
  );
  if (link && ((event as PointerEvent).pointerType === 'mouse' || link.matches(':focus-visible'))) {
    import('~/share/preview.ts').then(({ preview }) => preview(link), ignore);
  }
}

/** A link to a term, on another page, shows its definition in place. Search results already have it. */
function offerDefinition(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a:not(search a, #preview a)');
  if (!link?.hash || link.pathname === location.pathname || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!document.body.dataset.terms?.split(' ').includes(link.pathname)) return;
  event.preventDefault();
  import('~/share/preview.ts').then(({ define }) => define(link)).catch(() => location.assign(link.href));
}

const contents = document.getElementById('contents') as HTMLElement;

/** Scrolls a long list of rules, and not the page, to the rule that is open. */
function showPlace(): void {
  contents.scrollTop = (contents.querySelector<HTMLElement>('.here')?.offsetTop ?? 0) - contents.clientHeight / 2;
}

/** The contents are lent to a dialog, so that the page beneath keeps its place. */
function openMenu(event: Event): void {
  event.preventDefault();
  const menu = document.getElementById('menu') as HTMLDialogElement;
  menu.append(contents);
  menu.onclick = ({ target }) => {
    if ((target as Element).matches('a')) menu.close();
  };
  menu.onclose = () => menu.open || document.querySelector('main')?.after(contents);
  menu.showModal();
  showPlace();
}

/** Gives a link to another edition those of this page's inputs that it keeps. */
function carryInputs({ target }: Event): void {
  const link = target as HTMLAnchorElement;
  const kept = link.dataset?.keeps?.split(' ');
  if (kept)
    link.search = `${new URLSearchParams([...new URLSearchParams(location.search)].filter(([name]) => kept.includes(name)))}`;
}

showPlace();
offerSearch(() => import('./search-box.ts'));
addEventListener('load', () => fetchAhead(searchFilesAhead));
addEventListener('click', offerDefinition);
// A press comes before "Open in a new tab", which is no click.
addEventListener('pointerdown', carryInputs);
addEventListener('pointerover', offerPreview);
addEventListener('focusin', offerPreview);
document.addEventListener('selectionchange', () => {
  if (!getSelection()?.isCollapsed) import('~/share/quote-selection.ts').catch(ignore);
});

addEventListener('click', (event) => {
  const target = event.target as Element;
  const link = target.getAttribute('href') ?? target.parentElement?.dataset.link ?? '';
  if (target.matches('[data-copy]')) copyLink(new URL(link, location.href).href);
  if (target.matches('[data-quote]'))
    load(() => import('~/share/quote-dialog.ts'), 'Quote').then((dialog) => dialog?.quoteOnPage(link));
  if (target.closest('[data-theme-switch]')) switchTheme();
  if (target.closest('[data-menu]')) openMenu(event);
  if (target.matches('[data-print]')) print();
  carryInputs(event);
});

document.body.removeAttribute('data-waiting');
