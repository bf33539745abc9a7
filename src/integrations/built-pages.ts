import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseHTML } from 'linkedom';

export interface BuiltFile {
  /** Its address without the base path, such as /sr6/drain/. */
  address: string;
  path: string;
}

export async function builtFiles(dir: URL): Promise<BuiltFile[]> {
  const root = fileURLToPath(dir);
  const entries = await readdir(root, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => {
      const path = join(entry.parentPath, entry.name);
      return { path, address: `/${relative(root, path).replaceAll(sep, '/')}`.replace(/\/index\.html$/, '/') };
    });
}

/** Parses the pages one at a time, so that memory does not grow with the site. */
export async function* builtPages(files: readonly BuiltFile[]): AsyncGenerator<BuiltFile & { document: Document }> {
  for (const file of files.filter(({ path }) => path.endsWith('.html'))) {
    yield { ...file, document: parseHTML(await readFile(file.path, 'utf8')).document };
  }
}
