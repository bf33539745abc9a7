import { execFile } from 'node:child_process';
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const ASTRO = join(ROOT, 'node_modules/astro/bin/astro.mjs');

// Vitest sets BASE_URL, DEV and the like, which would override Astro's own.
const { PATH, HOME, SystemRoot } = process.env;
export const ASTRO_ENV = {
  PATH,
  HOME,
  SystemRoot,
  ASTRO_TELEMETRY_DISABLED: '1',
  ASTRO_DISABLE_UPDATE_CHECK: 'true',
  NODE_COMPILE_CACHE: join(ROOT, '.cache/node'),
};

/** Copies the project and applies `edits` (path → function of the old text). The copy finds our node_modules. */
export async function copyProject(name, edits = {}) {
  const folder = join(ROOT, '.cache/sites', name);
  await rm(folder, { recursive: true, force: true });
  for (const part of ['src', 'content', 'public', 'astro.config.mjs', 'tsconfig.json', 'package.json']) {
    await cp(join(ROOT, part), join(folder, part), { recursive: true });
  }
  for (const [path, edit] of Object.entries(edits)) {
    const file = join(folder, path);
    await mkdir(dirname(file), { recursive: true });
    const text = edit(await readFile(file, 'utf8').catch(() => ''));
    await (text === undefined ? rm(file) : writeFile(file, text));
  }
  return folder;
}

export async function buildCopy(name, edits = {}, settings = {}) {
  const folder = await copyProject(name, edits);
  const env = { ...ASTRO_ENV, ...settings };
  const start = performance.now();
  return new Promise((resolve) => {
    execFile(process.execPath, [ASTRO, 'build'], { cwd: folder, env, maxBuffer: 2 ** 26 }, (error, out, errors) => {
      const read = (path) => readFile(join(folder, 'dist', path), 'utf8');
      resolve({
        folder,
        seconds: (performance.now() - start) / 1000,
        failed: Boolean(error),
        log: stripVTControlCharacters(out + errors).replace(/^.*├─.*\n/gm, ''),
        read,
      });
    });
  });
}
