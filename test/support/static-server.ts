import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
};

/** A plain static host on a free loopback port, with gzip and the ten-minute caching of GitHub Pages. `folder` may be swapped to redeploy. */
export async function serveStatic(folder, base = '') {
  const site = { folder, requests: [], refuse: /^$/ };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    site.requests.push(pathname);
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
    if (/\.(pf_\w+|pagefind|png|woff2)$/.test(file)) return response.writeHead(200, headers).end(body);
    const packed = gzipSync(body);
    response.writeHead(200, { ...headers, 'content-encoding': 'gzip', 'content-length': packed.length }).end(packed);
  });
  const start = (port) => new Promise((listening) => server.listen(port, '127.0.0.1', listening));
  await start(0);
  const { port } = server.address();
  const stop = () => new Promise((closed) => server.close(closed).closeAllConnections());
  return Object.assign(site, { url: `http://localhost:${port}${base}/`, stop, restart: () => start(port) });
}
