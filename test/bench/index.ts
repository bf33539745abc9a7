import { cpus } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { buildCopy } from '../support/site-copy.ts';
import { serveStatic } from '../support/static-server.ts';
import { coreTimes } from './core.ts';
import { featureTimes } from './features.ts';
import { loadingTimes } from './loading.ts';
import { nextPageTimes } from './next-page.ts';
import { buildPeer, PEER_NAMES } from './peers.ts';
import { redrawTimes } from './redraw.ts';
import { buildAtScale } from './scale.ts';
import { searchScores } from './search.ts';
import { searchTimes } from './searching.ts';
import { layoutShifts } from './shifts.ts';
import { pageWeights } from './weights.ts';

/** A part is given the browser and the hosts by name. `slow` puts those on a phone's link, and `peers` adds the peers'. */
const PARTS = {
  core: { title: 'The rules core in Node, ms', measure: coreTimes },
  weights: { title: 'Page weights: every request of a cold load, gzipped bytes', measure: pageWeights },
  search: { title: 'Questions whose first result is right', measure: searchScores },
  redraw: { title: 'Input or tap to redrawn screen, CPU slowed 4×, ms', measure: redrawTimes },
  shifts: { title: 'Layout shift on the slow phone', measure: layoutShifts, slow: true },
  features: { title: 'The table, import and the saved copy on the slow phone', measure: featureTimes, slow: true },
  peers: { title: 'Cold loads on the slow phone, median of 5', measure: loadingTimes, slow: true, peers: true },
  links: { title: 'The next page on the slow phone, median', measure: nextPageTimes, slow: true, peers: true },
  searching: { title: 'Search on the slow phone, median', measure: searchTimes, slow: true, peers: true },
  scale: { title: 'The build with ten times the rules and powers', measure: buildAtScale },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const settings = { SITE_URL: 'https://example.org/' };
const { failed, log, folder } = await buildCopy('bench', {}, settings);
if (failed) throw new Error(log);
const sites = { Conjury: Object.assign(await serveStatic(join(folder, 'dist')), { settings }) };
if (chosen.some((name) => PARTS[name].peers))
  for (const name of PEER_NAMES) sites[name] = await serveStatic(buildPeer(name));
const browser = await chromium.launch(launchOptions());
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`);
try {
  for (const name of chosen) {
    const { title, measure, slow = false } = PARTS[name];
    for (const site of Object.values(sites)) site.slow = slow;
    console.log(`\n${title}`);
    console.table(await measure(browser, sites));
  }
} finally {
  await browser.close();
  await Promise.all(Object.values(sites).map((site) => site.stop()));
}
