import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type { AstroIntegration } from 'astro';
import { drawCards } from './cards.ts';
import { checkLinks } from './check-links.ts';
import { writeWorker } from './offline.ts';
import { checkPublished } from './published.ts';
import { indexText } from './search-index.ts';
import { addSecurityPolicy } from './security-policy.ts';
import { filesIn, runSteps } from './site.ts';
import { writeSitemap } from './sitemap.ts';

export function afterBuild(): AstroIntegration {
  let address: { base: string; origin?: string };
  return {
    name: 'after-build',
    hooks: {
      'astro:config:done': ({ config }) => {
        address = { base: config.base.replace(/\/$/, ''), origin: config.site && new URL(config.site).origin };
      },
      'astro:build:done': async ({ dir }) => {
        // Parsed pages are soon garbage. With memory to spare, V8 would let that grow to three times what is in use.
        setFlagsFromString('--heap-growing-percent=80');
        const folder = fileURLToPath(dir);
        const site = { ...address, folder, files: await filesIn(folder) };
        // The checks finish first, so that a mistake is reported before the slow work.
        await runSteps(site, [
          checkLinks(site),
          checkPublished(site),
          addSecurityPolicy(),
          indexText(site),
          writeSitemap(site),
          drawCards(site),
        ]);
        await writeWorker(folder);
      },
    },
  };
}
