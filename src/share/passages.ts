// The parts of a page's own text that can be quoted. Islands describe themselves, from their data.
import type { Fact } from './quote.ts';

export interface Section {
  /** Absent for the text before the first heading. */
  heading?: Element;
  passages: Passage[];
}

/** A paragraph, a step, a row of a table, a formula or a ruling. */
export interface Passage {
  element: Element;
  /** What kind of thing it is, or what it is about. Plain prose has none. */
  label?: string;
  text: string;
}

const PASSAGES = 'p, li, pre, tbody tr:has(td), dl > div, .ruling';
const NOT_THE_TEXT = '.tool, [data-island], nav, search, .trail, .index, .tiles, .source, .counterparts';

/** Text as it reads: without controls, with blocks kept apart, and with a doubt's mark in brackets. */
export function textOf(node: Node | null | undefined): string {
  const copy = document.createElement('div');
  if (node) copy.append(node.cloneNode(true));
  for (const control of copy.querySelectorAll('button, select, script, style, svg, .anchor')) control.remove();
  for (const mark of copy.querySelectorAll('.doubt')) mark.replaceWith(` (${mark.textContent.trim()})`);
  for (const block of copy.querySelectorAll('p, li, div, td, th, dt, dd, summary, h2, h3, h4, .dice span'))
    block.append(' ');
  return copy.textContent.replace(/\s+/g, ' ').trim();
}

function passageOf(element: Element): Passage {
  if (element instanceof HTMLTableRowElement) {
    const [label, ...cells] = [...element.cells].map(textOf);
    const heads = [...(element.closest('table')?.tHead?.rows[0]?.cells ?? [])].map(textOf).slice(1);
    const pairs = cells.flatMap((cell, place) => (cell ? [heads[place], cell].filter(Boolean).join(': ') : []));
    return { element, label, text: pairs.join('; ') };
  }
  if (element.matches('.ruling')) {
    const [question, reading] = [...element.children].map((part) => part.cloneNode(true) as Element);
    question?.querySelector('b')?.remove();
    reading?.querySelector('a:last-child')?.remove();
    return { element, label: 'Conjury’s ruling, not the book’s', text: `${textOf(question)} ${textOf(reading)}` };
  }
  if (element.matches('dl > div')) {
    return { element, label: textOf(element.querySelector('dt')), text: textOf(element.querySelector('dd')) };
  }
  const step =
    element.matches('ol > li') && `Step ${[...(element.parentElement?.children ?? [])].indexOf(element) + 1}`;
  return { element, label: step || (element.matches('pre') ? 'Formula' : undefined), text: textOf(element) };
}

export function sectionsOfPage(page = document): Section[] {
  const sections: Section[] = [{ passages: [] }];
  for (const element of page.querySelectorAll(`article :is(h2[id], h3[id], h4[id], ${PASSAGES})`)) {
    if (element.closest(NOT_THE_TEXT) || element.parentElement?.closest(PASSAGES)) continue;
    if (element.matches(PASSAGES)) sections.at(-1)?.passages.push(passageOf(element));
    else sections.push({ heading: element, passages: [] });
  }
  return sections.map(({ heading, passages }) => ({ heading, passages: passages.filter(({ text }) => text) }));
}

export const factOf = ({ label = 'Also', text }: Passage): Fact => [label, text];

export const inFull = ({ label, text }: Passage): string => (label ? `${label}: ${text}` : text);
