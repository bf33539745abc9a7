import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { onPath } from './programs.ts';

/** The browser named by CHROMIUM, or one on the PATH, or Playwright's own. */
export function findChromium() {
  return process.env.CHROMIUM ?? onPath('chromium') ?? [chromium.executablePath()].find((path) => existsSync(path));
}

/** Chromium without its windows, which opens a page for a third of the work. */
export const HEADLESS_SHELL = 'chromium-headless-shell';

export const findQuickChromium = () => process.env.CHROMIUM ?? onPath(HEADLESS_SHELL) ?? findChromium();

export const launchOptions = (executablePath = findChromium()) => ({ executablePath, args: ['--disable-quic'] });
