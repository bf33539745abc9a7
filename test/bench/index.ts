import { spawn } from 'node:child_process';
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { ASTRO, buildCopy } from '../support/site-copy.ts';
import { coreTimes } from './core.ts';
import { redrawTimes } from './redraw.ts';
import { pageWeights } from './weights.ts';

const settings = { PORT: '4620' };
const url = `http://localhost:${settings.PORT}/`;

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n\nThe rules core in Node, ms`);
console.table(coreTimes());

const { failed, log, folder } = await buildCopy('bench', {}, settings);
if (failed) throw new Error(log);
const server = spawn(process.execPath, [ASTRO, 'preview', '--ignore-lock'], {
  cwd: folder,
  env: { ...process.env, SITE_URL: '', ...settings },
});
await new Promise((ready) => server.stdout.on('data', (said) => String(said).includes(settings.PORT) && ready()));
const browser = await chromium.launch(launchOptions());
try {
  console.log('\nPage weights: all requests of a cold load, gzipped bytes');
  console.table(await pageWeights(browser, url));
  console.log('\nInput to redrawn odds in Chromium, CPU slowed 4×, ms');
  console.table(await redrawTimes(browser, url));
} finally {
  await browser.close();
  server.kill();
}
