import { globSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';

/** Before the path of a calculator's definition, this names a script that starts it. */
const START = 'start-calculator:';

/** The types page gets a copy too. It needs little of a stat block's code, and with all of it is over its budget. */
const JOB_FINDER = /SpiritForTheJob\.astro/;

function ownerOf(importer: string): string | undefined {
  if (importer.startsWith(START)) return basename(importer, '.ts');
  return JOB_FINDER.test(importer) ? 'job-finder' : /\?for=([\w-]+)/.exec(importer)?.[1];
}

/** A few small parts count too, or they would bring along the stat block or the table, with which they share a file. */
const GAME_CODE =
  /\/src\/(rules\/|systems\/|islands\/controls\/(list|text)|calculators\/reference|components\/(Heading|Sigil))/;

/**
 * Makes a script for each calculator, so that a page needs no list of them. Each gets its own copy of the game's code
 * that it uses. Shared, that code would come as a dozen small files, or as one with other calculators' parts in it.
 */
export const startCalculators: Plugin = {
  name: 'start-calculators',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  buildStart() {
    if (this.environment.mode !== 'build') return;
    for (const file of globSync('src/systems/*/calculators/*.ts')) {
      this.emitFile({ type: 'chunk', id: `${START}/${file.replaceAll('\\', '/')}`, name: basename(file, '.ts') });
    }
  },
  async resolveId(id, importer = '') {
    if (id.startsWith(START)) return id;
    const owner = ownerOf(importer);
    if (!owner || this.environment.mode !== 'build') return undefined;
    const file = (await this.resolve(id, importer))?.id;
    return file && GAME_CODE.test(file) ? `${file}?for=${owner}` : file;
  },
  load(id) {
    if (!id.startsWith(START)) return undefined;
    const file = id.slice(START.length);
    return `import definition from '${file}'; import { start } from '/src/layouts/calculator.ts'; start('${basename(file, '.ts')}', definition);`;
  },
};
