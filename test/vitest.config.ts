import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('..', import.meta.url));

export default defineConfig({
  root,
  resolve: { alias: { '~': `${root}src` } },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  // The limit is for a hang, not for speed: some of these tests build the whole site.
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxConcurrency: 2,
    maxWorkers: 2,
  },
});
