// The stored files. Workbox downloads and serves them. This adds what it lacks: a check of
// index.html, the repair of missing files, and keeping the version before.
import { PrecacheController } from 'workbox-precaching';
import type { Entry, WorkerScope } from './scope.ts';

declare const self: WorkerScope;

const entries = self.__WB_MANIFEST;
export const { scope } = self.registration;
export const build = entries.find(({ url }) => url === 'index.html')!.revision;

/** Caches are shared by a whole origin, which may host other apps, or this one twice. */
const CACHE = `fivestop-files ${scope}`;
const RELEASE_1_CACHES = `fivestop ${scope} `;

/** A record in the cache that lists the files of the version that is in use. */
const IN_USE = `${scope}.in-use`;

/**
 * The copy of a download to store, or null if it is not this version's file. `fetch` has checked the
 * hash of every file but index.html, to which some hosts add a script. That one names its build.
 */
async function verified(request: Request, response: Response): Promise<Response | null> {
  if (!response.ok) return null;
  const body = await response.blob();
  const isPage = request.url.startsWith(`${scope}index.html`);
  if (isPage && !(await body.text()).includes(build)) return null;
  // A new response drops the host's redirect and `Vary` header, which could stop it being served.
  const headers = { 'content-type': response.headers.get('content-type') ?? '' };
  return new Response(body, { headers });
}

export const precache = new PrecacheController({
  cacheName: CACHE,
  plugins: [{ cacheWillUpdate: ({ request, response }) => verified(request, response) }],
});
precache.addToCacheList(entries);

const keyOf = ({ url }: Entry) => precache.getCacheKeyForURL(url)!;

async function missing(): Promise<Entry[]> {
  const stored = await (await caches.open(CACHE)).keys();
  const keys = new Set(stored.map(({ url }) => url));
  return entries.filter((entry) => !keys.has(keyOf(entry)));
}

export const isWhole = async (): Promise<boolean> => !(await missing()).length;

async function storeMissing() {
  for (const entry of await missing()) {
    const request = new Request(entry.url, { integrity: entry.integrity, cache: 'reload' });
    const copy = await verified(request, await fetch(request));
    if (!copy) return;
    await (await caches.open(CACHE)).put(keyOf(entry), copy);
  }
}

let repairing: Promise<void> | undefined;

/** Downloads what is missing, until a file fails. Resolves to whether the version is then whole. */
export async function repair(): Promise<boolean> {
  repairing ??= storeMissing()
    .catch(() => {})
    .finally(() => (repairing = undefined));
  await repairing;
  return isWhole();
}

/**
 * Deletes all files but this version's and those of the version that it replaces. A tab in the
 * middle of a game goes on running that one, and must still find its chunks and workers.
 */
export async function dropOlderVersions(): Promise<void> {
  const cache = await caches.open(CACHE);
  const replaced = (await (await cache.match(IN_USE))?.json()) as string[] | undefined;
  const current = entries.map(keyOf);
  await cache.put(IN_USE, new Response(JSON.stringify(current)));
  // Release 1 kept no such list, and a cleared cache has lost it. Then everything stays this time.
  if (!replaced) return;

  const kept = new Set([IN_USE, ...current, ...replaced]);
  for (const request of await cache.keys()) {
    if (!kept.has(request.url)) await cache.delete(request);
  }
  for (const name of await caches.keys()) {
    if (name.startsWith(RELEASE_1_CACHES)) await caches.delete(name);
  }
}
