// Serves the app with no network. A version counts only once all of its files are stored.
import { PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { build, dropOlderVersions, isWhole, precache, repair, scope } from './files.ts';
import type { Report } from './messages.ts';
import type { WorkerScope } from './scope.ts';

declare const self: WorkerScope;

// Workbox fetches one file at a time, so it goes second. It tries whatever is still missing, and fails
// the install unless that arrives.
self.addEventListener('install', (event) => {
  event.waitUntil(repair().then(() => precache.install(event)));
});

self.addEventListener('activate', (event) => {
  event.waitUntil(dropOlderVersions().finally(() => self.clients.claim()));
});

self.addEventListener('message', (event) => {
  const report = (whole: boolean) =>
    event.source?.postMessage({ type: 'FILES', whole, build } satisfies Report);

  async function checkFiles() {
    let whole = await isWhole();
    report(whole);
    if (!whole && (whole = await repair())) report(whole);
    return whole;
  }

  if (event.data?.type === 'CHECK_FILES') event.waitUntil(checkFiles());
  if (event.data?.type === 'SKIP_WAITING') {
    event.waitUntil(checkFiles().then((whole) => (whole ? self.skipWaiting() : undefined)));
  }
});

// This version's files. A `no-store` request asks whether the network is there, so it passes by.
const files = new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./], cleanURLs: false });
registerRoute(
  (options) => options.request.cache !== 'no-store' && files.match(options),
  files.handler,
);

// An earlier version's files, for a tab that still runs it. A hash in the name tells them apart.
registerRoute(
  ({ request }) => request.mode !== 'navigate' && request.url.startsWith(`${scope}assets/`),
  async ({ request }) =>
    (await caches.match(request.url, { ignoreSearch: true })) ?? fetch(request),
);

// A link whose `#` a chat app has encoded, once or more. 404.html does the same on a first visit.
const ENCODED_HASH = /%(25)*23/;
registerRoute(
  ({ request, url }) => request.mode === 'navigate' && ENCODED_HASH.test(url.pathname),
  async ({ url }) => Response.redirect(url.href.replace(ENCODED_HASH, '#')),
);

// Any other address may belong to the host, so the app answers only when the host cannot.
registerRoute(
  ({ request }) => request.mode === 'navigate',
  ({ request }) => fetch(request).catch(() => Response.redirect(`${scope}#/not-found`)),
);
