import { saveData } from '../support/save-data.ts';
import { budgetFor, weigh } from '../support/weigh.ts';

const PAGES = [
  '',
  'sr6/fighting-spirits/',
  'sr6/powers/engulf/',
  'sr6/summoning/',
  'sr6/banishing/',
  'sr6/drain/',
  'sr6/spirits/air/',
  'tools/sr6-summon/',
  'sr4/banishing/',
  'sr6/ally-formula/',
  'bw/summoning-a-spell/',
  'compare/',
  'rulings/',
  'table/',
];

export async function pageWeights(browser, { Conjury: { url } }) {
  const rows = {};
  const page = await browser.newPage();
  await saveData(page);
  for (const address of PAGES) {
    await page.goto(url + address);
    const { script, bytes, live, requests } = await weigh(page);
    rows[`/${address}`] = { script, budget: budgetFor(address, live), 'all bytes': bytes, requests };
  }
  await page.close();
  return rows;
}
