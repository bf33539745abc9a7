import { BASE } from '~/browser/base.ts';
import { element } from '~/browser/element.ts';
import type { GameSearch, Reading } from './game.ts';
import type { Entry, Kind, NamesFile } from './names.ts';
import type { Answer, Result } from './search.ts';
import { marked } from './sentences.ts';

const KIND_LABELS: Partial<Record<Kind, string>> = { term: 'Glossary', gap: 'Not covered' };

function badge({ systems, kind }: Entry, file: NamesFile): HTMLElement {
  const system = systems.length === 1 && kind !== 'gap' ? file.systems.find(({ id }) => id === systems[0]) : undefined;
  const label = system?.label ?? KIND_LABELS[kind] ?? 'All systems';
  return element('span', { class: 'badge', 'data-system': system?.id ?? '' }, label);
}

function linkTo({ address }: Entry, reading: Reading | undefined, anchor = ''): string {
  if (anchor.startsWith('/')) return BASE + anchor;
  const query = String(new URLSearchParams(reading?.inputs));
  return BASE + address + (query && `?${query}`) + (anchor && `#${anchor}`);
}

async function showFigures(reading: Reading, link: HTMLElement): Promise<void> {
  // The link opens at the same numbers, so a result is still whole without them.
  const facts = await reading.figures().catch(() => []);
  const lines = facts.map(([label, value]) => element('span', {}, element('b', {}, label), ` ${value}`));
  if (lines.length > 0) link.querySelector('p')?.replaceWith(element('p', { class: 'key-figures' }, ...lines));
}

export interface Row {
  element: HTMLElement;
  /** Two rows with the same key look and lead alike. */
  key: string;
  /** Settles once it has any figures. */
  whole?: Promise<void>;
}

export function row(
  result: Result,
  { words, terms, weak }: Answer,
  file: NamesFile,
  games: readonly GameSearch[],
): Row {
  const { entry, anchor, heading, inputs } = result;
  const read = (page: Entry) => games.map((game) => game(words, page)).find(Boolean);
  const mark = (text: string) =>
    marked(text, terms).map((part, place) => (place % 2 ? element('mark', {}, part) : part));
  const reading = read(entry);
  // Figures for other inputs than the question's would be taken for its answer.
  const text = inputs ? (reading ? entry.summary : `With ${inputs}: ${result.text}`) : result.text;
  const place = [reading?.label, heading].filter(Boolean).join(' · ');
  const link = element(
    'a',
    { href: linkTo(entry, reading, anchor) },
    ...[entry.title, ' ', badge(entry, file)],
    ...(weak ? [' ', element('small', { class: 'weak' }, 'Weak match')] : []),
    ...(place ? [' ', element('small', {}, ...mark(place))] : []),
    element('p', {}, ...mark(text)),
  );
  const item = element('li', {}, link);
  const others = entry.editions.map((other) => {
    const label = badge(other, file);
    return element(
      'a',
      { href: linkTo(other, read(other)), 'aria-label': `${other.title}, ${label.textContent}` },
      label,
    );
  });
  if (others.length > 0) item.append(element('p', { class: 'also-in' }, 'Also in', ...others));
  return { element: item, key: item.innerHTML, whole: reading && showFigures(reading, link) };
}
