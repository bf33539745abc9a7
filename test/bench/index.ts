import { cpus } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { buildCopy } from '../support/site-copy.ts';
import { serveStatic } from '../support/static-server.ts';
import { coreTimes } from './core.ts';
import { layoutShifts, sideBySide } from './loading.ts';
import { redrawTimes } from './redraw.ts';
import { buildAtScale } from './scale.ts';
import { searchScores } from './search.ts';
import { tableTimes } from './table.ts';
import { pageWeights } from './weights.ts';

const PARTS = {
  core: ['The rules core in Node, ms', coreTimes],
  weights: ['Page weights: every request of a cold load, gzipped bytes', pageWeights],
  redraw: ['Input to redrawn odds, CPU slowed 4×, ms', redrawTimes],
  table: ['A table of 50 characters, 500 spells and 5,000 log entries, CPU slowed 4×, ms', tableTimes],
  search: ['Questions whose first result is right', searchScores],
  shifts: ['Layout shift on a slow connection', layoutShifts],
  peers: [
    'Beside Starlight and VitePress: 390 × 844, 150 ms latency, 1.6 Mbit/s, CPU slowed 4×, median of 5',
    sideBySide,
  ],
  scale: ['The build with ten times the rules and powers', buildAtScale],
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const { failed, log, folder } = await buildCopy('bench', {}, { SITE_URL: 'https://example.org/' });
if (failed) throw new Error(log);
const site = await serveStatic(join(folder, 'dist'));
const browser = await chromium.launch(launchOptions());
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`);
try {
  for (const name of chosen) {
    const [title, measure] = PARTS[name];
    console.log(`\n${title}`);
    console.table(await measure(browser, site.url, site.folder));
  }
} finally {
  await browser.close();
  await site.stop();
}
