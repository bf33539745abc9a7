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

export async function pageWeights(browser, url) {
  const rows = {};
  for (const address of PAGES) {
    const { bytes, live, requests } = await weigh(browser, url + address);
    rows[`/${address}`] = { bytes, budget: budgetFor(address, live), requests: requests.length };
  }
  return rows;
}
