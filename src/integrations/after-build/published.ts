import { readFile, writeFile } from 'node:fs/promises';
import { describeMistake, stopFor } from '../../content/mistake.ts';
import { type BuiltSite, redirectOf, type Step } from './site.ts';

const LIST = 'content/published.txt';

/**
 * Keeps links alive. Every address and heading on the list must still exist, or redirect to a page where it does.
 * The list with this build's additions is left in .astro/, from where `./run record-links` adopts it.
 */
export function checkPublished({ base, files }: BuiltSite): Step {
  const alive = new Set(files.map(({ address }) => address));
  const linkable = new Set(files.map(({ address }) => address).filter((address) => /\/$|^\/data\//.test(address)));
  const redirects = new Map<string, string | undefined>();

  function mistakes(link: string): string[] {
    const [address = '', anchor] = link.split('#');
    const page = redirects.get(address) ?? address;
    const unless = `If it was never published, delete its lines from ${LIST}.`;
    if (!alive.has(page)) {
      const fix = `Add "formerly: [${address}]" to the page that replaces it. ${unless}`;
      return [describeMistake(LIST, `the published address ${address} is gone.`, fix)];
    }
    if (!anchor || alive.has(`${page}#${anchor}`)) return [];
    const fix = `On ${page}, end the heading with {#${anchor}}, or put <span id="${anchor}" /> where its text went. ${unless}`;
    return [describeMistake(LIST, `the published heading ${link} is gone.`, fix)];
  }

  return {
    visit(page) {
      redirects.set(page.address, redirectOf(page, base));
      for (const element of page.document.querySelectorAll('[id]')) {
        const link = `${page.address}#${element.id}`;
        alive.add(link);
        if (/^H\d$/.test(element.tagName) && linkable.has(page.address)) linkable.add(link);
      }
    },
    async finish() {
      const published = (await readFile(LIST, 'utf8')).split(/\s+/).filter(Boolean);
      stopFor(published.flatMap(mistakes));
      await writeFile('.astro/published.txt', `${[...new Set([...published, ...linkable])].sort().join('\n')}\n`);
    },
  };
}
