import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { parseHTML } from 'linkedom';

export interface BuiltFile {
  /** Its address without the base path, such as /sr6/drain/. */
  address: string;
  path: string;
}

export interface BuiltPage extends BuiltFile {
  document: Document;
}

export interface BuiltSite {
  folder: string;
  /** Without its last slash, so empty at the root. */
  base: string;
  origin?: string;
  files: BuiltFile[];
}

/** A job done on the built site. It is shown each page in turn, so that pages are parsed once and never all held. */
export interface Step {
  visit(page: BuiltPage): void | Promise<void>;
  finish(): void | Promise<void>;
}

/** A copy for a step to keep. A string that was cut from a page would keep the whole of its HTML in memory. */
export const kept = <Value>(value: Value): Value => structuredClone(value);

export async function filesIn(folder: string): Promise<BuiltFile[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((path) => ({
      path,
      address: `/${relative(folder, path).replaceAll(sep, '/')}`.replace(/\/index\.html$/, '/'),
    }));
}

export async function runSteps({ files }: BuiltSite, steps: Step[]): Promise<void> {
  for (const file of files.filter(({ path }) => path.endsWith('.html'))) {
    const { document } = parseHTML(await readFile(file.path, 'utf8'));
    for (const step of steps) await step.visit({ ...file, document });
  }
  for (const step of steps) await step.finish();
}

/** Where a redirect page leads, without the base path. */
export function redirectOf({ document }: BuiltPage, base: string): string | undefined {
  return document.querySelector('a[data-moved]')?.getAttribute('href')?.slice(base.length);
}
