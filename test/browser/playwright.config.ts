import { defineConfig } from '@playwright/test';
import { findQuickChromium, launchOptions } from '../support/chromium.ts';
import { ASTRO } from '../support/site-copy.ts';
import { SITES } from './sites.ts';

export default defineConfig({
  outputDir: '../../.cache/playwright',
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions: launchOptions(findQuickChromium()), permissions: ['clipboard-read', 'clipboard-write'] },
  // Everything runs under a base path, where more can go wrong. The main jobs also run at the root.
  projects: [
    { name: 'base', use: { baseURL: SITES.base.url }, testIgnore: 'authoring.spec.ts' },
    { name: 'root', use: { baseURL: SITES.root.url }, testMatch: ['jobs.spec.ts', 'authoring.spec.ts'] },
    { name: 'engines', testDir: '../engines' },
  ],
  webServer: Object.values(SITES).map(({ folder, url, settings }) => ({
    command: `node "${ASTRO}" preview --ignore-lock`,
    cwd: folder,
    env: { SITE_URL: '', ...settings },
    url,
  })),
});
