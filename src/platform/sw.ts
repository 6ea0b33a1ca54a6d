// Stores every file of a version, all or none, and serves them with no network.

/** The parts of a service worker's scope that are used here. The DOM's types lack them. */
interface WorkerEvent extends Event {
  data: { type?: string } | null;
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const files = self.__WB_MANIFEST;

/** Caches are shared by a whole origin, which may host other apps, or this one twice. */
const PREFIX = `fivestop ${scope} `;
const CURRENT = PREFIX + files.map(({ url, revision }) => revision?.slice(0, 8) ?? url).join();

/** Hosts often redirect index.html to its folder, and a page cannot be served from a redirect. */
const addressOf = (file: string) => new URL(file.replace(/(^|\/)index\.html$/, '$1'), scope).href;

async function storeAll() {
  const responses = await Promise.all(
    files.map(async ({ url, revision }) => {
      const address = addressOf(url);
      // A file with no revision has its content's hash in its name, so any copy of it will do.
      const stored = revision ? undefined : await caches.match(address);
      const response = stored ?? (await fetch(address, { cache: revision ? 'reload' : 'default' }));
      const type = response.headers.get('content-type') ?? '';
      // A network's sign-in page, or a host's fallback page, can answer for any file.
      if (!response.ok || type.includes('html') !== url.endsWith('.html')) throw new Error(url);
      const headers = { 'content-type': type };
      return [address, new Response(await response.blob(), { headers })] as const;
    }),
  );
  const cache = await caches.open(CURRENT);
  await Promise.all(responses.map(([address, response]) => cache.put(address, response)));
}

/**
 * Keeps the version before this one as well. A tab in the middle of a game goes on running it, and
 * must still find its chunks and workers.
 */
async function dropOlderVersions() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== CURRENT,
  );
  const previous = (
    await Promise.all(others.map((name) => caches.match(SERVED, { cacheName: name })))
  ).findLastIndex(Boolean);
  await Promise.all(others.map((name, index) => index === previous || caches.delete(name)));
  await (await caches.open(CURRENT)).put(SERVED, new Response());
}

/** Marks a cache whose version was really in use, and not just downloaded and passed over. */
const SERVED = `${scope}.served`;

/** Another app on the same origin may have deleted every cache. */
async function restore() {
  if (await caches.has(CURRENT)) return;
  await storeAll();
  await dropOlderVersions();
}

async function answer(request: Request): Promise<Response> {
  const address = addressOf(new URL(request.url).pathname);
  const stored =
    (await caches.match(address, { cacheName: CURRENT })) ??
    (address.includes('/assets/') && (await caches.match(address)));
  if (stored) return stored;
  if (request.mode !== 'navigate') return fetch(request);
  return fetch(request).catch(() =>
    address === scope ? Response.error() : Response.redirect(`${scope}#/not-found`),
  );
}

self.addEventListener('install', (event) => event.waitUntil(storeAll()));

self.addEventListener('activate', (event) => {
  event.waitUntil(dropOlderVersions().finally(() => self.clients.claim()));
});

self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

self.addEventListener('fetch', (event) => {
  const { method, url, cache, mode } = event.request;
  if (mode === 'navigate') event.waitUntil(restore());
  // A `no-store` request asks whether the network is there.
  if (method === 'GET' && url.startsWith(scope) && cache !== 'no-store') {
    event.respondWith(answer(event.request));
  }
});

export {};
