import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildCopy, ROOT } from '../support/site-copy.ts';

const REPORT_MEMORY = `--import=data:text/javascript,${encodeURIComponent("process.on('exit',()=>console.log('peak',process.resourceUsage().maxRSS))")}`;

/** Renamed copies of every rule and power, less the parts that a site or a chapter has one of. */
export function copies(length) {
  const files = globSync('content/{rules,powers}/**/*.mdx', { cwd: ROOT });
  const copy = (file, number) =>
    readFileSync(join(ROOT, file), 'utf8')
      .replace(/^title: .*/m, `title: Copy ${number}`)
      .replace(/^(counterparts:|formerly:|<(PowerList|PowerMatrix|SpiritForTheJob|MinionStats)).*\n/gm, '');
  return Object.fromEntries(
    files.flatMap((file) =>
      Array.from({ length }, (_, number) => [file.replace('.mdx', `-${number}.mdx`), () => copy(file, number)]),
    ),
  );
}

async function measure(name, edits) {
  const { failed, log, read, seconds } = await buildCopy(name, edits, { NODE_OPTIONS: REPORT_MEMORY });
  if (failed) throw new Error(log);
  return {
    pages: Number(/(\d+) page\(s\)/.exec(log)[1]),
    seconds: Number(seconds.toFixed(1)),
    'peak MB': Math.round(Math.max(...[...log.matchAll(/peak (\d+)/g)].map(([, kilobytes]) => kilobytes)) / 1024),
    '/sr6/summoning/ HTML, gzipped': gzipSync(await read('sr6/summoning/index.html')).length,
  };
}

export const buildAtScale = async () => ({
  '1×': await measure('scale-1', {}),
  '10×': await measure('scale-10', copies(9)),
});
