import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { Plugin, Rolldown } from 'vite';
import { filesIn } from '../after-build/site.ts';
import { startCalculators } from './start-calculators.ts';

/**
 * Left alone, the bundler makes a tiny file of every module that two pages share, and each compresses badly. So the
 * modules of these folders share a file. The first group to fit wins, and takes along what its modules import.
 * `minShareCount` keeps out the modules that fewer scripts than that use.
 */
const GROUPS = [
  { name: 'browser', folders: ['src/browser/', 'src/layouts/site.ts'] },
  { name: 'islands', folders: ['node_modules/preact/', 'src/islands/', 'src/share/'], minShareCount: 20 },
  { name: 'calculators', folders: ['src/calculators/', 'src/layouts/'], minShareCount: 20 },
  { name: 'stat-block', folders: ['spirits/stat-block/', 'src/components/Heading', 'src/components/Sigil'] },
  // Every game is needed as soon as the table is, and fetched on its own each would cost two more round trips.
  { name: 'table', folders: ['src/table/session.ts', 'src/table/controls/', 'table/game.ts'] },
].map(({ folders, ...group }) => ({
  ...group,
  // A calculator's own copy of a module stays in its script.
  test: (id: string) =>
    !id.includes('?for=') && folders.some((folder) => id.replaceAll('\\', '/').includes(`/${folder}`)),
}));

/**
 * A page names its own files (see `withScripts`). Vite's lists of every later one would weigh on each page, and so would
 * its 700 bytes of helper, which it ships even with no lists to read.
 */
const plainImports: Plugin = {
  name: 'plain-imports',
  enforce: 'pre',
  configEnvironment: () => ({ build: { modulePreload: false } }),
  applyToEnvironment: ({ name }) => name === 'client',
  load: (id) => (id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load();' : undefined),
};

/** Has Chromium compile a script on another thread while it arrives, and not function by function as it first runs. */
const COMPILE_EARLY = '//# allFunctionsCalledOnLoad';

type Chunks = Map<string, Rolldown.OutputChunk>;

const listChunks = (chunks: Chunks): Plugin => ({
  name: 'list-chunks',
  applyToEnvironment: ({ name }) => name === 'client',
  writeBundle(_, bundle) {
    for (const file of Object.values(bundle)) if (file.type === 'chunk') chunks.set(file.fileName, file);
  },
});

/** Points a page at its calculator's built script, and asks for all its scripts in its first packet. */
function withScripts(page: string, chunks: Chunks, base: string): string {
  const html = page.replace(/(?<=<script type="module" src=")\/@id\/([^"]+)/g, (_, id) => {
    const built = [...chunks.values()].find(({ facadeModuleId }) => facadeModuleId === id);
    if (!built) throw new Error(`No script was built for ${id}.`);
    return `${base}/${built.fileName}`;
  });
  const entries = [...html.matchAll(/<script type="module" src="[^"]*\/(_astro\/[^"]+)"/g)].map(
    ([, file = '']) => file,
  );
  const needed = new Set(entries);
  for (const file of needed) for (const imported of chunks.get(file)?.imports ?? []) needed.add(imported);
  const links = [...needed].map((file) => `<link rel="modulepreload" href="${base}/${file}">`);
  return html.replace('</title>', () => `</title>${links.join('')}`);
}

/** Gives each calculator a script, decides which modules share a file, and names each page's files in its HTML. */
export function scripts(): AstroIntegration {
  const chunks: Chunks = new Map();
  let base = '';
  return {
    name: 'scripts',
    hooks: {
      'astro:config:setup': ({ config, updateConfig }) => {
        base = config.base.replace(/\/$/, '');
        const client = {
          build: { rolldownOptions: { output: { codeSplitting: { groups: GROUPS }, postBanner: COMPILE_EARLY } } },
        };
        updateConfig({
          vite: { plugins: [startCalculators, plainImports, listChunks(chunks)], environments: { client } },
        });
      },
      'astro:build:done': async ({ dir }) => {
        for (const { path } of await filesIn(fileURLToPath(dir))) {
          if (path.endsWith('.html')) await writeFile(path, withScripts(await readFile(path, 'utf8'), chunks, base));
        }
      },
    },
  };
}
