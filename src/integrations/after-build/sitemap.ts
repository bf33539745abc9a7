import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BuiltSite, Step } from './site.ts';

/** Lists every page that has a canonical address, which none has without SITE_URL. */
export function writeSitemap({ folder }: BuiltSite): Step {
  const urls: string[] = [];
  return {
    visit({ document }) {
      const canonical = document.querySelector('link[rel=canonical]')?.getAttribute('href');
      if (canonical) urls.push(`<url><loc>${canonical.replaceAll('&', '&amp;')}</loc></url>`);
    },
    async finish() {
      if (urls.length === 0) return;
      const xml = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
        ...urls,
        '</urlset>',
      ];
      await writeFile(join(folder, 'sitemap.xml'), `${xml.join('\n')}\n`);
    },
  };
}
