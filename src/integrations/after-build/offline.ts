import { hash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { transformWithOxc } from 'vite';
import type { Snapshot, SnapshotSize } from '../../offline/snapshot.ts';
import { filesIn } from './site.ts';

/** What only forums, bots and Pagefind's stock interface ask for. */
const NOT_FOR_READERS = /^\/(cards\/|data\/.+json|sitemap|pagefind\/(fragment\/|pagefind-(.*ui|highlight)))/;

/** Writes the service worker with this build's files listed in it, so that any change to the site changes the worker. */
export async function writeWorker(folder: string): Promise<void> {
  const files: Snapshot['files'] = [];
  let bytes = 0;
  for (const { address, path } of await filesIn(folder)) {
    if (NOT_FOR_READERS.test(address)) continue;
    const body = await readFile(path);
    bytes += body.length;
    files.push([address.slice(1), `sha256-${hash('sha256', body, 'base64')}`]);
  }
  const snapshot: Snapshot = { id: hash('sha256', JSON.stringify(files)).slice(0, 16), files };
  const size: SnapshotSize = { id: snapshot.id, files: files.length, bytes };
  const { code } = await transformWithOxc(await readFile('src/offline/worker.ts', 'utf8'), 'worker.ts');
  await writeFile(
    join(folder, 'sw.js'),
    `const SNAPSHOT = ${JSON.stringify(snapshot)};\n${code.replace(/^export \{\};$/m, '')}`,
  );
  await writeFile(join(folder, 'offline/build.json'), JSON.stringify(size));
}
