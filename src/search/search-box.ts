import { BASE } from '~/browser/base.ts';
import { adoptStyles, element } from '~/browser/element.ts';
import css from '~/styles/results.css?inline';
import { fetchIndex } from './fetch-index.ts';
import type { GameSearch } from './game.ts';
import { follow, keepInAddress, keepInHistory } from './leaving.ts';
import type { NamesFile } from './names.ts';
import { startPagefind } from './pagefind.ts';
import { type Row, row } from './rows.ts';
import { type Answer, createSearch } from './search.ts';
import { say, sayFailure } from './status.ts';

const box = document.querySelector('search input') as HTMLInputElement;
const results = document.getElementById('results') as HTMLElement;
/** `query` on the search page, and `address` on the page for a missing address. */
const source = box.closest<HTMLElement>('[data-search-on-load]')?.dataset.searchOnLoad;
/** Long enough that a quick answer comes with no flicker before it. */
const BLINK_MS = 150;
/** How long Enter waits for the section of a page that a name has settled, or a search for a result's figures. */
const SHORT_WAIT_MS = 3000;

const link = (address: string, words: string) => element('a', { href: BASE + address }, words);
const shortWait = () => new Promise<true>((over) => setTimeout(over, SHORT_WAIT_MS, true));

/** The system of this page, or else the one that the reader last read. */
function reading(): string | undefined {
  const { system, game } = document.documentElement.dataset;
  return system || game;
}

function verdict(
  query: string,
  { results: [first, ...rest], weak }: Answer,
  { systems }: NamesFile,
): (Node | string)[] {
  if (!query) return [];
  if (!first) {
    return [
      `Nothing matches “${query}”. Try other words, or browse `,
      ...systems.flatMap(({ id, label }) => [link(`/${id}/`, label), ', ']),
      ...['the ', link('/tools/', 'calculators'), ' or the ', link('/glossary/', 'glossary'), '.'],
    ];
  }
  if (!weak) return [`${rest.length + 1} found. Enter opens the first, ${first.entry.title}.`];
  const doubt = 'Only weak matches were found. Try fewer words, or see ';
  return [doubt, link('/not-covered/', 'what we don’t cover'), '.'];
}

function moveFocus(event: KeyboardEvent): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const stops = [box, ...results.querySelectorAll('a')];
  stops[stops.indexOf(event.target as HTMLAnchorElement) + by]?.focus();
}

export function startBox(file: NamesFile, games: readonly GameSearch[]): void {
  const { quick, full } = createSearch(file, { fetchIndex, startPagefind });
  let searches = 0;
  /** Once the text has come it answers at once, and a guess before each answer would only flicker. */
  let hasText = false;
  const rows: Row[] = [];

  /** Rows that are already right stay in place, and the focus stays at its place in the list. */
  const show = (answer: Answer) => {
    const focused = [...results.querySelectorAll('a')].indexOf(document.activeElement as HTMLAnchorElement);
    const fresh = answer.results.map((result) => row(result, answer, file, games));
    const differs = rows.findIndex(({ key }, place) => key !== fresh[place]?.key);
    const kept = differs < 0 ? rows.length : differs;
    for (const old of rows.splice(kept, Infinity, ...fresh.slice(kept))) old.element.remove();
    results.append(...rows.slice(kept).map((one) => one.element));
    if (focused >= 0) (results.querySelectorAll('a')[focused] ?? box).focus();
  };

  /** Says whether its results are the ones on screen. */
  async function search(): Promise<boolean> {
    const query = box.value.trim();
    const turn = ++searches;
    results.ariaBusy = 'true';
    const named = quick(query, reading());
    if (named.results.length > 0 && (named.sureness !== 'guess' || !hasText)) show(named);
    const blink = setTimeout(() => {
      if (results.ariaBusy !== 'true') return;
      show(turn === searches ? named : quick(box.value.trim(), reading()));
      say('Searching…');
    }, BLINK_MS);
    // An empty box asks too, so that the text comes while the reader types.
    const answer = full(query, reading()).catch(() => undefined);
    const found = query ? await answer : named;
    hasText ||= Boolean(query && found);
    clearTimeout(blink);
    if (turn !== searches) return false;
    show(found ?? (named.sureness === 'guess' ? { ...named, results: [] } : named));
    if (found) say(...verdict(query, found, file));
    else sayFailure('The text of the pages could not be searched.', search);
    await Promise.race([Promise.all(rows.map(({ whole }) => whole)), shortWait()]);
    if (turn === searches) results.ariaBusy = 'false';
    return turn === searches;
  }

  adoptStyles(css);
  box.addEventListener('input', search);
  results.addEventListener('click', follow);
  box.closest('search')?.addEventListener('keydown', (event) => moveFocus(event as KeyboardEvent));
  box.addEventListener('keydown', async (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    const typed = box.value;
    const named = quick(typed.trim(), reading());
    const isShown =
      named.sureness === 'title' ||
      (await Promise.race([search(), ...(named.sureness === 'settled' ? [shortWait()] : [])]));
    if (isShown && box.value === typed && !box.closest('dialog:not([open])')) results.querySelector('a')?.click();
  });
  if (source === 'query') {
    box.value ||= new URLSearchParams(location.search).get('q') ?? '';
    keepInAddress(box);
  } else keepInHistory(box);
  if (source === 'address')
    box.value ||= location.pathname
      .slice(BASE.length)
      .replace(/%..|[^a-z0-9]+/gi, ' ')
      .trim();
  search();
}
