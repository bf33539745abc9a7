import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { slowLink } from './slow-link.ts';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
};

const NOTHING = /^$/;
const HEALTHY = { refuse: NOTHING, hang: NOTHING, drop: NOTHING, stall: NOTHING, cut: NOTHING };

/**
 * A plain static host on a free loopback port, with gzip and the ten-minute caching of GitHub Pages.
 * Swap `folder` to redeploy. For a bad signal, set any of these to a pattern of paths, until `mend()`:
 * `refuse` answers 404, `hang` never answers, `drop` closes the connection, and `stall` and `cut` do
 * those last two after half of the file. Set `slow` for a phone's link. `sent` lists each body's path and size.
 */
export async function serveStatic(folder, base = '') {
  const site = { folder, requests: [], sent: [], slow: false, ...HEALTHY };
  const sendSlowly = slowLink();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    site.requests.push(pathname);
    if (site.hang.test(pathname)) return;
    if (site.drop.test(pathname)) return response.destroy();
    if (!/\/$|\.\w+$/.test(pathname)) return response.writeHead(301, { location: `${pathname}/` }).end();
    const file = pathname.slice(base.length).replace(/\/$/, '/index.html');
    const body = site.refuse.test(pathname)
      ? undefined
      : await readFile(join(site.folder, file)).catch(() => undefined);
    if (!body) return response.writeHead(404).end();
    const headers = {
      'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
      'cache-control': 'max-age=600',
    };
    const sent = /\.(pf_\w+|pagefind|png|woff2)$/.test(file) ? body : gzipSync(body);
    if (sent !== body) headers['content-encoding'] = 'gzip';
    response.writeHead(200, { ...headers, 'content-length': sent.length });
    site.sent.push({
      path: pathname,
      bytes: sent.length,
      ahead: /prefetch/.test(`${request.headers['sec-purpose']} ${request.headers.purpose}`),
    });
    const half = sent.subarray(0, sent.length / 2);
    if (site.stall.test(pathname)) response.write(half);
    else if (site.cut.test(pathname)) response.write(half, () => response.destroy());
    else if (site.slow) await sendSlowly(response, sent);
    else response.end(sent);
  });
  const start = (port) => new Promise((listening) => server.listen(port, '127.0.0.1', listening));
  await start(0);
  const { port } = server.address();
  const stop = () => new Promise((closed) => server.close(closed).closeAllConnections());
  const mend = () => Object.assign(site, HEALTHY);
  return Object.assign(site, { url: `http://localhost:${port}${base}/`, stop, mend, restart: () => start(port) });
}
