import { linkToRange } from './passage-link.ts';
import { factOf, inFull, type Passage, type Section, sectionsOfPage, textOf } from './passages.ts';
import type { Fact, Quote } from './quote.ts';

/** Something on the page that the reader may choose to quote. */
export interface Quotable {
  name: string;
  /** The heading of the section that it is in. */
  group?: string;
  /** It is what the reader is looking at. */
  current?: boolean;
  quote(): Quote;
}

const LONGEST_NAME = 70;

function sourceFacts(): Fact[] {
  const source = textOf(document.querySelector('article .source')).replace(/^Source: /, '');
  return source ? [['Source', source]] : [];
}

/** A page of no one system gives each of its parts a badge. */
function systemOf({ heading }: Section): string | undefined {
  const own = document.querySelector('.trail .badge');
  const below = heading?.parentElement?.nextElementSibling;
  const badges = [below, below?.nextElementSibling].flatMap((part) => [...(part?.querySelectorAll('.badge') ?? [])]);
  return (own ? [own] : badges).map(textOf).join(', ') || undefined;
}

/** The page's own words: its title, its summary, the formula or the facts that it opens with, and its source. */
export function quoteOfPage(link: string): Quote {
  const [opening = { passages: [] }] = sectionsOfPage();
  const facts = opening.passages.filter(({ element }) => element.matches('pre, article > dl > div')).map(factOf);
  return {
    title: textOf(document.querySelector('h1')),
    system: systemOf(opening),
    gist: textOf(document.querySelector('.lead')),
    facts: [...facts, ...sourceFacts()],
    link: new URL(link, location.href).href,
  };
}

function inSection(section: Section, gist: string, facts: Fact[], link: string, fromBook = true): Quote {
  const title = [document.querySelector('h1'), section.heading].map(textOf).filter(Boolean).join(': ');
  return { title, system: systemOf(section), gist, facts: [...facts, ...(fromBook ? sourceFacts() : [])], link };
}

function rangeOver(first: Element, last: Element): Range {
  const range = new Range();
  range.setStart(first, 0);
  range.setEnd(last, last.childNodes.length);
  return range;
}

const isRuling = ({ element }: Passage) => element.matches('.ruling');

/** A ruling is folded away here, so its link is to its own entry. */
function linkTo(passage: Passage, { heading }: Section, range = rangeOver(passage.element, passage.element)): string {
  const entry = isRuling(passage) && passage.element.querySelector<HTMLAnchorElement>('p a:last-child');
  return entry ? entry.href : linkToRange(range, heading);
}

function quoteOfSection(section: Section): Quote {
  const { heading, passages } = section;
  const [first, ...rest] = passages;
  // Only a ruling's question is in sight.
  const shown = passages.map(({ element }) => element.querySelector('summary') ?? element);
  const [start, end] = [shown[0], shown.at(-1)];
  const link = start && end ? linkToRange(rangeOver(start, end), heading) : location.href;
  return inSection(section, first ? inFull(first) : '', rest.map(factOf), link);
}

function quoteOfSelection(range: Range, sections: Section[]): Quote {
  const above = ({ heading }: Section) => !heading || range.comparePoint(heading, 0) < 0;
  const section = sections.findLast(above) ?? { passages: [] };
  const touched = sections.flatMap(({ passages }) => passages).filter(({ element }) => range.intersectsNode(element));
  const words = textOf(range.cloneContents());
  const ruling = touched.find(isRuling);
  if (ruling && touched.length === 1)
    return inSection(section, inFull({ ...ruling, text: words }), [], linkTo(ruling, section), false);
  return inSection(section, words, ruling ? [factOf(ruling)] : [], linkToRange(range, section.heading));
}

/** The words selected in the page's text, if there are any. */
export function selectedRange(): Range | undefined {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  const article = document.querySelector('article');
  return range && String(range).trim() && article?.contains(range.commonAncestorContainer)
    ? range.cloneRange()
    : undefined;
}

/** All that the page offers: what is selected, its summary, and each section and passage. */
export function quotablesOfPage(link: string, selected = selectedRange()): Quotable[] {
  const sections = sectionsOfPage();
  const target = document.querySelector(':target');
  const short = (words: string) => (words.length > LONGEST_NAME ? `${words.slice(0, LONGEST_NAME)}…` : words);
  const parts = sections.flatMap((section): Quotable[] => {
    const group = textOf(section.heading) || undefined;
    const whole = {
      name: `All of “${group}”`,
      group,
      current: section.heading === target,
      quote: () => quoteOfSection(section),
    };
    const each = section.passages.map((passage) => ({
      name: short(inFull(passage)),
      group,
      // A search result opens at a text fragment, whose target is a cell of a row or the question of a ruling.
      current: passage.element.contains(target),
      quote: () => inSection(section, inFull(passage), [], linkTo(passage, section), !isRuling(passage)),
    }));
    return section.heading && each.length > 0 ? [whole, ...each] : each;
  });
  return [
    ...(selected
      ? [{ name: 'What I have selected', current: true, quote: () => quoteOfSelection(selected, sections) }]
      : []),
    { name: 'The page in brief', quote: () => quoteOfPage(link) },
    ...parts,
  ];
}
