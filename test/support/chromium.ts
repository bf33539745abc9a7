import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** The browser named by CHROMIUM, or one on the PATH, or Playwright's own. */
export function findChromium() {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  return process.env.CHROMIUM ?? [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export const launchOptions = () => ({ executablePath: findChromium(), args: ['--disable-quic'] });
