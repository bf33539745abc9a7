import type { CollectionEntry } from 'astro:content';
import { nameOf, systemIdOf } from '~/content/addresses.ts';
import { entriesOf, lookUp, pagesOf } from '~/content/entries.ts';
import { ContentMistake } from '~/content/mistake.ts';
import { GIFTS, type Gift } from '~/rules/burning-wheel/gifts.ts';
import { covers } from '~/rules/burning-wheel/unwanted.ts';
import { TWO_DICE } from '~/rules/dice/two-dice.ts';

type Element = CollectionEntry<'elements'>;

export async function oppositeOf(element: Element): Promise<Element> {
  const opposite = await lookUp('elements', `${systemIdOf(element)}/${element.data.opposite}`, element.filePath);
  if (opposite.data.opposite !== nameOf(element)) {
    throw new ContentMistake(
      element.filePath,
      `its opposite is "${nameOf(opposite)}", whose own is "${opposite.data.opposite}".`,
      `Make this file and ${opposite.filePath} name each other.`,
    );
  }
  return opposite;
}

/** One field of every element, by the element's link value. */
export async function elementField(field: 'title' | 'sustainerSkill'): Promise<Record<string, string>> {
  return Object.fromEntries((await pagesOf('elements')).map((element) => [nameOf(element), element.data[field]]));
}

/** One field of each Gift that the rules core knows. */
export async function giftField(field: 'name' | 'failure'): Promise<Record<Gift, string>> {
  const pairs = GIFTS.map(async (gift) => [gift, (await lookUp('gifts', `bw/${gift}`, undefined)).data[field]]);
  return Object.fromEntries(await Promise.all(pairs));
}

/** The Unwanted Summonings table, which must have one row for each total of 2d6. */
export async function unwantedRows() {
  const rows = (await entriesOf('unwanted')).map(({ data }) => data).sort((a, b) => a.from - b.from);
  TWO_DICE.forEach((chance, total) => {
    const found = rows.filter((row) => covers(row, total)).length;
    if (chance > 0 && found !== 1) {
      const fix = 'Change "from:" and "to:" until each total from 2 to 12 has one row.';
      throw new ContentMistake('content/unwanted/', `${found} rows cover a roll of ${total}.`, fix);
    }
  });
  return rows;
}
