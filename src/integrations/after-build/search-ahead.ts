import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { SizedFile } from '../../browser/fetch-ahead.ts';
import type { BuiltSite } from './site.ts';

/** Search's part of what a page may fetch ahead, gzipped. */
const ALLOWANCE = 80_000;
/** What answers a name. The script comes first, since the rest of search waits for it. */
const WANTED = [/^\/_astro\/search-box\..*\.js$/, /^\/search\/names\.json$/];

/** As many of search's first files as fit in the allowance. */
export function filesAhead({ files, base }: BuiltSite): SizedFile[] {
  let bytes = 0;
  return WANTED.flatMap((pattern) => files.filter(({ address }) => pattern.test(address))).flatMap(
    ({ address, path }): SizedFile[] => {
      const size = gzipSync(readFileSync(path)).length;
      bytes += size;
      return bytes <= ALLOWANCE ? [[base + address, size]] : [];
    },
  );
}
