import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { renderAsync } from '@resvg/resvg-js';
import satori from 'satori';
import { CARD_SIZE, cardAddress } from '../../share/card-address.ts';
import { type Card, cardLayout } from './card-layout.ts';
import { type BuiltPage, type BuiltSite, kept, type Step } from './site.ts';

/** Rasterising runs off the main thread, so a few cards at once keep every core busy. */
const AT_ONCE = 8;

async function font(name: string, family: string, weight: 400 | 700) {
  const path = createRequire(import.meta.url).resolve(
    `@fontsource/${family}/files/${family}-latin-${weight}-normal.woff`,
  );
  return { name, weight, data: await readFile(path) };
}

/** A card says what its page says, and takes its accent from the page's own styles. */
function cardOf({ document }: BuiltPage): Card {
  const texts = (selector: string) =>
    [...document.querySelectorAll(selector)].map((element) => element.textContent.trim());
  const system = document.documentElement.getAttribute('data-system');
  const hue = new RegExp(`${system ? `data-system=${system}\\]` : ':root'}\\{[^}]*?--hue: ?(\\d+)`).exec(
    texts('style').join(''),
  )?.[1];
  return {
    title: texts('h1')[0] ?? '',
    summary: document.querySelector('meta[name=description]')?.getAttribute('content') ?? '',
    system: texts('.trail .badge')[0],
    hue: Number(hue ?? 0),
    mark: document.querySelector('.brand path')?.getAttribute('d') ?? '',
    sigil: document.querySelector('h1 path')?.getAttribute('d') ?? undefined,
    powers: texts('#powers h3 a'),
    optionalPowers: texts('#optional-powers h3 a'),
  };
}

/** Draws the picture that a forum shows beside a link to each page. */
export function drawCards({ folder }: BuiltSite): Step {
  const cards: [string, Card][] = [];
  return {
    visit(page) {
      if (page.document.querySelector('meta[property="og:image"]'))
        cards.push([cardAddress(page.address), kept(cardOf(page))]);
    },
    async finish() {
      const fonts = await Promise.all([
        font('serif', 'noto-serif', 700),
        font('sans', 'noto-sans', 400),
        font('sans', 'noto-sans', 700),
      ]);
      const queue = cards.values();
      const work = async () => {
        for (const [address, card] of queue) {
          const svg = await satori(cardLayout(card), { ...CARD_SIZE, fonts });
          const path = join(folder, address);
          await mkdir(dirname(path), { recursive: true });
          await writeFile(path, (await renderAsync(svg, { font: { loadSystemFonts: false } })).asPng());
        }
      };
      await Promise.all(Array.from({ length: AT_ONCE }, work));
    },
  };
}
