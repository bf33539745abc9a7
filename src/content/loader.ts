import { existsSync } from 'node:fs';
import { glob } from 'astro/loaders';
import { slug } from '../islands/words.ts';
import { ContentMistake } from './mistake.ts';

/** Loads a folder of content. Each entry's id is its path there, in lower case and without the ending. */
export function filesIn(folder: string) {
  const base = `content/${folder}`;
  const files = new Map<string, string>();
  return glob({
    base,
    pattern: '**/*.{md,mdx,yaml,yml,json}',
    generateId({ entry }) {
      const id = slug(entry.replace(/\.\w+$/, ''));
      const [file, first] = [`${base}/${entry}`, files.get(id)];
      if (first && first !== file && existsSync(first)) {
        throw new ContentMistake(file, `the id "${id}" is also that of ${first}.`, 'Rename or remove one of the two.');
      }
      files.set(id, file);
      return id;
    },
  });
}
