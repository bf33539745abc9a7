import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { writeWorker } from '../../src/integrations/after-build/offline.ts';

/** Makes a new build from a built site, without Astro: less the paths that match `without`, and with `edits` made. */
export async function copyBuilt(from, to, { edits = {}, without = /^cards/ }) {
  await cp(from, to, { recursive: true, filter: (path) => !without.test(relative(from, path)) });
  for (const [path, edit] of Object.entries(edits))
    await writeFile(join(to, path), edit(await readFile(join(to, path), 'utf8')));
  for (const path of ['sw.js', 'offline/build.json']) await rm(join(to, path));
  await writeWorker(to);
}
