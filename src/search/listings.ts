import type { CollectionEntry } from 'astro:content';
import { addressOf, type PageEntry, systemIdOf } from '~/content/addresses.ts';
import { allPages, entriesOf, pagesOf } from '~/content/entries.ts';
import synonyms from '../../content/synonyms.txt?raw';
import type { Listing, NamesFile } from './names.ts';

function impliedAliases(page: PageEntry): string[] {
  if (page.collection === 'elements') return page.data.otherNames;
  return page.collection === 'spirits'
    ? ['stats', 'stat block', 'powers', 'optional powers'].map((part) => `${page.data.name} ${part}`)
    : [];
}

function listing(page: PageEntry): Listing {
  const { title, summary, aliases } = page.data;
  const system = page.collection === 'pages' ? '' : systemIdOf(page);
  const names = [...aliases, ...impliedAliases(page)];
  return [addressOf(page), title, summary, system, page.collection === 'tools' ? 'tool' : 'page', names];
}

function termListing({ id, data: { title, summary, aliases, systems } }: CollectionEntry<'glossary'>): Listing {
  return [`/glossary/#${id}`, title, summary, systems.length === 1 ? String(systems) : '', 'term', aliases];
}

const cheatSheetListing = ({ id, data }: CollectionEntry<'systems'>): Listing => [
  `/${id}/cheat-sheet/`,
  'Cheat sheet',
  `${data.title} in brief, on one printed page.`,
  id,
  'page',
  ['print', 'quick reference'],
];

const CARDS: Listing = [
  '/sr6/spirit-cards/',
  'Spirit cards',
  'Cards to print and cut out, at any Force.',
  'sr6',
  'tool',
  ['print a spirit', 'handout'],
];

export async function searchNames(): Promise<NamesFile> {
  const systems = await pagesOf('systems');
  return {
    systems: systems.map(({ id, data }) => ({ id, label: data.short, names: [id, data.title, ...data.editionWords] })),
    synonyms: synonyms
      .toLowerCase()
      .split('\n')
      .flatMap((line) => (/^\s*(#|$)/.test(line) ? [] : [line.trim().split(/[\s,]+/)])),
    listings: [
      ...(await allPages()).map(listing),
      ...systems.map(cheatSheetListing),
      CARDS,
      ...(await entriesOf('glossary')).map(termListing),
    ],
  };
}
