import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { sabotageFile } from './sabotage.ts';

export const DIST = join(import.meta.dirname, '../../dist');

interface Answer {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

const types = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/**
 * A plain static host for the production build, on a free port and under a sub-path. Tests can stop
 * it, swap the folder that it serves (`root`), cut off chosen requests (`drop`), or give them
 * another answer (`answer`). Benchmarks also have it compress, and answer `lateMs` late.
 */
export async function serveSite({
  root = DIST,
  base = '/apps/fivestop/',
  maxAge = 0,
  gzip = false,
} = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const file = normalize(pathname.slice(base.length) || 'index.html');
    site.requests.push(file);
    if (site.lateMs) await sleep(site.lateMs);
    if (site.drop(file)) return request.socket.destroy();

    const other = site.answer(file);
    if (other) {
      const headers = { 'content-type': types[extname(file)], ...other.headers };
      return response.writeHead(other.status ?? 200, headers).end(other.body);
    }

    const read = (name) => readFile(join(site.root, name)).catch(() => null);
    const found = pathname.startsWith(base) && (await read(file));
    const body = (found && sabotageFile(file, found)) || (await read('404.html')) || 'Not found';
    const type = types[found ? extname(file) : '.html'] ?? 'application/octet-stream';
    const compress = gzip && !/png|woff2/.test(type);
    response.writeHead(found ? 200 : 404, {
      'content-type': type,
      'cache-control': maxAge ? `max-age=${maxAge}` : 'no-store',
      ...(compress && { 'content-encoding': 'gzip' }),
    });
    response.end(compress ? gzipSync(body) : body);
  });

  const listen = (port) => new Promise((done) => server.listen(port, '127.0.0.1', () => done()));
  await listen(0);
  const { port } = server.address();

  const site = {
    url: `http://127.0.0.1:${port}${base}`,
    root,
    lateMs: 0,
    requests: [] as string[],
    drop: (() => false) as (file: string) => boolean,
    answer: (() => null) as (file: string) => Answer | null | false,
    start: () => listen(port),
    stop: () =>
      new Promise((done) => {
        server.close(done);
        server.closeAllConnections();
      }),
  };
  return site;
}
