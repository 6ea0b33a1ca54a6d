// The stored files. Workbox lists and serves them. This adds what it lacks: downloading several at
// once, a check of index.html, the repair of missing files, and keeping the version before.
import { PrecacheController } from 'workbox-precaching';
import { WORDS_PACK, type Entry, type WorkerScope } from './scope.ts';

declare const self: WorkerScope;

const manifest = self.__WB_MANIFEST;
const wordsPack = manifest.find(({ url }) => url === WORDS_PACK)!;
const entries = manifest.filter((entry) => entry !== wordsPack);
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

async function download({ url, integrity }: Entry): Promise<Response> {
  const request = new Request(url, { integrity, cache: 'reload' });
  const copy = await verified(request, await fetch(request));
  if (!copy) throw new Error(`${url} is not this version's.`);
  return copy;
}

async function storeMissing() {
  const cache = await caches.open(CACHE);
  let words: Promise<Record<string, string>> | undefined;

  async function unpack({ url }: Entry) {
    words ??= download(wordsPack).then((pack) => pack.json());
    return new Response((await words)[url], { headers: { 'content-type': 'text/javascript' } });
  }

  const store = async (entry: Entry) =>
    cache.put(keyOf(entry), await (entry.packed ? unpack(entry) : download(entry)));
  // What does arrive is kept, so that a poor signal gets further with each try.
  await Promise.allSettled((await missing()).map(store));
}

let repairing: Promise<void> | undefined;

/** Downloads what is missing, as far as it can. Resolves to whether the version is then whole. */
export async function repair(): Promise<boolean> {
  // A try that is under way may have begun before the network came back, so another follows it.
  await repairing;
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
