// The one script that every page runs. Anything large loads only when the reader reaches for it.
import { copyLink } from '~/share/copy.ts';

const searchBox = document.querySelector<HTMLInputElement>('search input');
const startSearch = () => import('~/search/search-box.ts');

function openSearch(event: Event): void {
  event.preventDefault();
  searchBox?.closest('dialog')?.showModal();
  searchBox?.focus();
  searchBox?.select();
}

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

searchBox?.addEventListener('focus', startSearch, { once: true });
if (searchBox?.closest('[data-search-on-load]') || document.activeElement === searchBox) startSearch();

addEventListener('keydown', (event) => {
  const typing = (event.target as Element).matches('input:not([type=checkbox]), textarea, select');
  if (event.ctrlKey || event.metaKey ? event.key.toLowerCase() === 'k' : event.key === '/' && !typing)
    openSearch(event);
});

addEventListener('click', (event) => {
  const target = event.target as Element;
  const copier = target.closest('[data-copy]');
  if (copier) copyLink(copier.getAttribute('href') ?? copier.getAttribute('data-copy') ?? '');
  if (target.closest('[data-search]')) openSearch(event);
  if (target.closest('[data-theme-switch]')) switchTheme();
});
