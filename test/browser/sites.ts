import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/site-copy.ts';

const port = Number(process.env.TEST_PORT ?? 4610);

export const SITES = {
  base: {
    folder: join(ROOT, '.cache/sites/base'),
    url: `http://localhost:${port}/rules/`,
    settings: { SITE_URL: 'https://example.org/rules/', PORT: String(port) },
  },
  root: {
    folder: join(ROOT, '.cache/sites/root'),
    url: `http://localhost:${port + 1}/`,
    settings: { PORT: String(port + 1) },
  },
};

export const DIST = join(SITES.base.folder, 'dist');

/** The same with few of its pages, for tests that save it again and again. */
export const SMALL_DIST = join(SITES.base.folder, 'small');

/** Every page of a built site, relative to its base path. */
export function pagesIn(dist = DIST) {
  const files = readdirSync(dist, { recursive: true }).map((file) => String(file).replaceAll('\\', '/'));
  return files
    .filter((file) => file.endsWith('.html') && !file.includes('old-drain'))
    .map((file) => file.replace(/index\.html$/, ''));
}
