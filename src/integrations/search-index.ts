import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { close, createIndex } from 'pagefind';

export function searchIndex(): AstroIntegration {
  return {
    name: 'search-index',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        const { index, errors } = await createIndex({ excludeSelectors: ['button', '.anchor', '.tool', '.note'] });
        const added = await index?.addDirectory({ path: fileURLToPath(dir) });
        const written = await index?.writeFiles({ outputPath: fileURLToPath(new URL('pagefind/', dir)) });
        await close();
        const faults = [...errors, ...(added?.errors ?? []), ...(written?.errors ?? [])];
        if (faults.length > 0) throw new Error(`Pagefind could not index the site: ${faults.join('; ')}`);
      },
    },
  };
}
