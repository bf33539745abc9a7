import type { Section } from '../../search/sentences.ts';

const NOT_TEXT =
  '[data-pagefind-ignore]:not(.doubt), h1, .lead, button:not(.pool), script, style, svg, noscript, .tool, .note, .counterparts, nav, .inputs, .glance, .damage, .ruling a, [hidden]';
const HEADING = 'h2, h3, h4';
const PASSAGE = 'p, li, tr, pre, dl > div, dt, dd, .ruling';
/** These stand alone, so each is a section of its own under the heading before it. */
const OWN_SECTION = 'tr, .ruling, li[id], dl > div[id]';

/** A section, with what only the index needs. */
export interface PageSection {
  section: Section;
  /** False for a row or a ruling, which only borrows the heading above it. */
  ownsHeading: boolean;
  /** The words in which players ask about it. */
  asked: string[];
  /** Text that is only indexed, since its result shows the summary. */
  unshown?: string;
}

export const RULINGS = '/rulings/';
/** What these count for beside a rule's own text. A page may give a part a `data-pagefind-weight` of its own. */
const WEIGHTS = { ruling: 0.8, figures: 0.6, reason: 0.5 };

export const summarySection = (summary: string): PageSection => ({
  section: ['', '', [], 1],
  ownsHeading: false,
  asked: [],
  unshown: summary,
});

const textOf = (node: Element) =>
  node.textContent
    .replace(/\s+/g, ' ')
    .replace(/ (?=[,.;:!?)’”])|(?<=[(“]) /g, '')
    .trim();

/** A row reads as a sentence: "Shinto. Drain: Charisma. Spirit types: Air, Water". */
function rowText(row: Element): string {
  const labels = [...(row.closest('table')?.querySelectorAll('thead th') ?? [])].map(textOf);
  const cells = [...row.children].map(textOf);
  const labelled = cells.map((cell, place) => {
    const isNamed = labels[place] && (place > 0 || !/\p{L}{3}/u.test(cell));
    return cell && (isNamed ? `${labels[place]}: ${cell}` : cell).replace(/\.$/, '');
  });
  return `${labelled.filter(Boolean).join(' · ')}.`;
}

const lineOf = ({ ownerDocument }: Element, items: Element[]) =>
  Object.assign(ownerDocument.createElement('p'), { textContent: `${items.map(textOf).join(', ')}.` });

const FRAGMENT_WORDS = 5;
const encoded = (words: string[]) => encodeURIComponent(words.join(' ')).replaceAll('-', '%2D');

/** Lets a browser find a ruling by its question, and a row by the start of its second cell after the end of its first. */
function textFragment(element: Element): string {
  const [first = [], second = []] = [...element.children].map((part) => textOf(part).split(' '));
  const label = element.querySelector('summary > b');
  if (label) return `:~:text=${encoded(first.slice(textOf(label).split(' ').length))}`;
  const [prefix, start] = [encoded(first.slice(-FRAGMENT_WORDS)), encoded(second.slice(0, FRAGMENT_WORDS))];
  return prefix && start ? `:~:text=${prefix}-,${start}` : '';
}

/** The inputs that an island's figures are built with, as in "Force 4, Spirit Air". */
function inputsOf(island: Element): string {
  const fields = [...island.querySelectorAll('.inputs .field')].map((field) => {
    const chosen = field.querySelector('option[selected]') ?? field.querySelector('option');
    const value = chosen?.textContent ?? field.querySelector('input')?.getAttribute('value');
    return value && value !== '0' && `${field.querySelector('label')?.textContent} ${value}`;
  });
  return fields.filter(Boolean).join(', ');
}

/** From the list of rulings: each one's reason, with a link to the first page that it applies to. */
export function reasonsIn(article: Element): [link: string, reason: PageSection][] {
  return [...article.querySelectorAll('.heading + .facts')].map((facts) => {
    const heading = facts.previousElementSibling?.querySelector('h3') as Element;
    const [, why, , pages] = facts.querySelectorAll('dd');
    const section: Section = [
      `${RULINGS}#${heading.id}`,
      textOf(heading),
      [`Why we ruled so: ${textOf(why as Element)}`],
      WEIGHTS.reason,
    ];
    const link = pages?.querySelector('a')?.getAttribute('href') ?? '';
    return [link, { section, ownsHeading: false, asked: [] }];
  });
}

/** Cuts an article into its sections, in order. It changes the article, so give it a copy. */
export function sectionsOf(article: Element): PageSection[] {
  const inputs = new Map([...article.querySelectorAll('[data-island]')].map((island) => [island, inputsOf(island)]));
  for (const element of article.querySelectorAll(`${NOT_TEXT}, select`)) element.remove();
  // A list whose items have headings repeats what their own pages say, so only the names are kept.
  for (const list of article.querySelectorAll('ul:has(> li h3)'))
    list.replaceWith(lineOf(list, [...list.querySelectorAll('h3')]));
  // A list of bare links, such as the spirits that have a power, reads as one line.
  for (const list of article.querySelectorAll('ul')) {
    if (
      [...list.children].every(
        (item) => !item.id && item.querySelector('a')?.textContent.trim() === item.textContent.trim(),
      )
    )
      list.replaceWith(lineOf(list, [...list.children]));
  }
  const fragments = new Map([...article.querySelectorAll(OWN_SECTION)].map((part) => [part, textFragment(part)]));
  for (const mark of article.querySelectorAll('.doubt')) mark.textContent = ` (${mark.textContent})`;
  for (const label of article.querySelectorAll('dt, .ruling summary > b, .strike > strong')) label.append(':');
  for (const figure of article.querySelectorAll('.strike > :not(strong)')) figure.append(';');
  for (const element of article.querySelectorAll('*:not(a, em, i, code *)')) element.append(' ');

  const sections: PageSection[] = [];
  let [anchor, heading] = ['', ''];
  let open: PageSection | undefined;
  for (const element of article.querySelectorAll(`${HEADING}, ${PASSAGE}`)) {
    if (element.matches(HEADING)) {
      [anchor, heading, open] = [element.id || anchor, textOf(element), undefined];
      continue;
    }
    const outer = element.parentElement?.closest(PASSAGE);
    if (element.querySelector(HEADING) || element.closest('thead') || (outer && !outer.querySelector(HEADING)))
      continue;
    const text = element.matches('tr') ? rowText(element) : textOf(element);
    const isOnlyLink = element.matches('p') && text === element.querySelector('a')?.textContent.trim();
    if (isOnlyLink || !/\p{L}/u.test(text)) continue;
    const given = inputs.get(element.closest('[data-island]') as Element) || undefined;
    const usual = given ? WEIGHTS.figures : element.matches('.ruling') ? WEIGHTS.ruling : 1;
    const weight = Number(element.closest('[data-pagefind-weight]')?.getAttribute('data-pagefind-weight') ?? usual);
    const start = (at: string, ownsHeading: boolean): PageSection => {
      const section: Section = given ? [at, heading, [], weight, given] : [at, heading, [], weight];
      const started = { section, ownsHeading, asked: [] };
      sections.push(started);
      return started;
    };
    if (element.matches(OWN_SECTION)) {
      start(element.id || anchor + fragments.get(element), false).section[2].push(text);
      continue;
    }
    if (!open || open.section[4] !== given) open = start(anchor, true);
    open.section[2].push(text);
  }
  return sections;
}
