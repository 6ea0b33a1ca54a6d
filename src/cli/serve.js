import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { Failure } from './failure.js';

/**
 * A file under assets/ has a hash in its name, so it never changes. Any other must be asked for
 * each time, or a browser would not notice a new version.
 * @param {string} path
 */
const cacheControl = (path) =>
  path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';

/**
 * @param {string} site
 * @returns {import('node:http').RequestListener}
 */
function answerFrom(site) {
  const sendFile = sirv(site, {
    dev: true, // Looks at the disk for each request, so that a rebuild needs no restart.
    extensions: [],
    setHeaders: (response, path) => response.setHeader('Cache-Control', cacheControl(path)),
  });

  return (request, response) => {
    async function sendNotFound() {
      const page = await readFile(join(site, '404.html')).catch(() => 'Not found');
      const headers = { 'Content-Type': 'text/html;charset=utf-8', 'Cache-Control': 'no-cache' };
      response.writeHead(404, headers).end(page);
    }

    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }
    const [path = '/'] = (request.url ?? '/').split('?');
    // sirv would answer /index.html/ with the app, whose relative addresses would then all miss.
    if (path !== '/' && path.endsWith('/')) return sendNotFound();
    request.url = path === '/' ? '/index.html' : path;
    delete request.headers.range; // No file is big enough for one, and sirv throws on a bad one.
    return sendFile(request, response, sendNotFound);
  };
}

/**
 * Why a server could not start, and what to do about it.
 * @param {NodeJS.ErrnoException} error
 * @param {{ port: number, host: string }} place
 */
export function explainListenError({ code, syscall, message }, { port, host }) {
  const otherPort = 'Choose another with --port, or any free one with --port 0.';
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. ${otherPort}`;
  if (code === 'EACCES') return `You are not allowed to listen on port ${port}. ${otherPort}`;
  if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo') {
    return `"${host}" is not an address of this computer. Use --host 0.0.0.0 to listen on them all.`;
  }
  return `Could not listen on ${host}, port ${port}: ${message}`;
}

/**
 * The addresses to open for a listening server, and what a player should know about them.
 * @param {{ address: string, port: number }} bound
 */
export function describeAddresses({ address, port }, interfaces = networkInterfaces) {
  /** @param {string} host */
  const url = (host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  const everywhere = address === '0.0.0.0' || address === '::';
  const main = everywhere || address === '127.0.0.1' ? 'localhost' : address;
  const lines = [`Fivestop is at ${url(main)}`];

  for (const own of everywhere ? Object.values(interfaces()).flat() : []) {
    if (own?.family === 'IPv4' && !own.internal) lines.push(`On your network: ${url(own.address)}`);
  }
  if (!address.startsWith('127.') && address !== '::1') {
    lines.push('Other devices can play there, but need HTTPS to install it or play offline.');
  }
  return lines.join('\n');
}

/**
 * Serves the built app in the folder `site`.
 * @param {string} site
 * @param {{ port: number, host: string }} place
 */
export async function serve(site, place) {
  const server = createServer(answerFrom(site)).listen(place.port, place.host);
  await once(server, 'listening').catch((error) => {
    throw new Failure(explainListenError(error, place));
  });
  return server;
}
