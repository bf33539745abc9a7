import { hash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import type { Step } from './site.ts';

const CHARSET = '<meta charset="utf-8">';

/**
 * Gives each page a Content Security Policy that allows its own inline script and styles, and nothing from
 * elsewhere. Astro's `security.csp` lists the hashes of the whole site on every page, which costs 750 bytes each.
 */
export const addSecurityPolicy = (): Step => ({
  async visit({ document, path }) {
    const hashes = (selector: string) =>
      [...document.querySelectorAll(selector)].map(
        ({ textContent }) => `'sha256-${hash('sha256', textContent, 'base64')}'`,
      );
    const policy = [
      ["default-src 'self'"],
      // Pagefind runs as WebAssembly.
      ["script-src 'self' 'wasm-unsafe-eval'", ...hashes('script:not([src], [type="application/json"])')],
      ["style-src 'self'", ...hashes('style')],
      ["object-src 'none'"],
      ["base-uri 'none'"],
      ["form-action 'self'"],
    ];
    const meta = `<meta http-equiv="content-security-policy" content="${policy.map((parts) => parts.join(' ')).join(';')}">`;
    await writeFile(path, (await readFile(path, 'utf8')).replace(CHARSET, CHARSET + meta));
  },
  finish() {},
});
