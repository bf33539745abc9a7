import { readFileSync } from 'node:fs';
import { median } from './stats.ts';

function largeTable() {
  const sample = JSON.parse(readFileSync(new URL('../cases/table-v1.json', import.meta.url), 'utf8'));
  const many = (count, item) =>
    Array.from({ length: count }, (_, index) => ({
      ...item,
      id: `id${index}`,
      ...(item.name && { name: `Name ${index}` }),
    }));
  const [runner, , , sorcerer] = sample.characters;
  const entry = { ...sample.log[0], link: `${sample.log[0].link}&${'magic=6&skill=6&'.repeat(12)}` };
  const characters = [...many(49, runner), { ...sorcerer, spells: many(500, { ...sorcerer.spells[0], hung: null }) }];
  return JSON.stringify({ ...sample, active: sorcerer.id, characters, log: many(5000, entry) });
}

/** Runs in the page: from a tap to the end of layout, with the change saved. */
async function tapRepeatedly(selector) {
  const times = [];
  for (let turn = 0; turn < 11; turn++) {
    await new Promise((idle) => setTimeout(idle, 100));
    const start = performance.now();
    document.querySelector(selector).click();
    await Promise.resolve();
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

export async function tableTimes(browser, url) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  await page.goto(`${url}table/`);
  await page.evaluate((text) => localStorage.setItem('conjury-table', text), largeTable());
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.reload();
  const drawn = () => document.querySelector('[aria-label="Raise Will taxed"]') && performance.now();
  const opening = await (await page.waitForFunction(drawn)).jsonValue();
  const rows = {
    'Opening the page': { ms: Math.round(opening) },
    'A change, median': { ms: median(await page.evaluate(tapRepeatedly, '[aria-label="Raise Will taxed"]')) },
    'An undo, median': { ms: median(await page.evaluate(tapRepeatedly, '.status button')) },
  };
  await page.close();
  return rows;
}
