import { readFileSync } from 'node:fs';
import { describeMistake, stopFor, suggest } from '../../content/mistake.ts';
import type { PageSection } from './search-sections.ts';

const FILE = 'content/asked.txt';

/** Gives each section the words in which players ask about it. `pages` has each address's sections, its summary's first. */
export function addAskedWords(pages: Map<string, PageSection[]>, text = readFileSync(FILE, 'utf8')): void {
  const places = new Map<string, PageSection>();
  for (const [address, sections] of pages) {
    for (const one of sections) {
      const [anchor = ''] = one.section[0].split(':~:');
      const place = anchor ? `${address}#${anchor}` : address;
      if (!places.has(place)) places.set(place, one);
    }
  }
  const mistakes = [];
  let current: PageSection[] = [];
  for (const line of text.split(/\r?\n/)) {
    if (!line.startsWith('/')) {
      if (!line.startsWith('#')) for (const one of current) one.asked.push(line);
      continue;
    }
    current = [];
    for (const pattern of line.trim().split(/\s+/)) {
      const isPlace = new RegExp(`^${pattern.replace(/\W/g, (sign) => (sign === '*' ? '\\w+' : `\\${sign}`))}$`);
      const found = [...places].filter(([place]) => isPlace.test(place));
      current.push(...found.map(([, one]) => one));
      if (found.length === 0)
        mistakes.push(describeMistake(FILE, `there is no text at ${pattern}.`, suggest(pattern, [...places.keys()])));
    }
  }
  stopFor(mistakes);
}
