// Ways to defeat the app's protections from outside, for `npm run test:protections`. Each breaks a
// browser API that a protection stands on, so none depends on how the app's source is laid out.
import type { BrowserContext } from '@playwright/test';
import { TIME_OUT_STEP_MS } from '../../src/platform/clock.ts';

export interface Sabotage {
  /** The row of docs/reliability.md, and the file of tests/e2e/faults that holds the test. */
  fault: string;
  protection: string;
  /** Part of the name of the test that must notice. */
  test: string;
  /** Script that runs first in every page, or in the service worker. */
  page?: string;
  worker?: string;
}

/** Script that replaces a method. `body` sees `this`, `args`, and the method itself as `real`. */
const replace = (method: string, body: string) =>
  `{ const real = ${method}; ${method} = function (...args) { ${body} }; }`;

/** Script that stops the timers of `ms` or more from ever firing, under a test's own clock too. */
const stopTimers = (ms: number) => `addEventListener('readystatechange', () => {
  ${replace('window.setTimeout', `return args[1] >= ${ms} ? 0 : real(...args);`)}
}, { capture: true, once: true });`;

/** Script that makes a store's writes wait five seconds, and then go in a transaction of their own. */
const writeLate = (store: string) =>
  replace(
    'IDBObjectStore.prototype.add',
    `if (this.name !== '${store}') return real.apply(this, args);
    const write = () => real.apply(this.transaction.db.transaction(this.name, 'readwrite').objectStore(this.name), args);
    setTimeout(write, 5000);
    return this.count();`,
  );

export const sabotages: Sabotage[] = [
  {
    fault: 'crash',
    protection: 'A move is written as it is made',
    test: 'Flood: a move outlives a crash',
    page: writeLate('moves'),
  },
  {
    fault: 'crash',
    protection: 'Its transaction is committed at once',
    test: 'never runs another task',
    page: replace('IDBTransaction.prototype.commit', ''),
  },
  {
    fault: 'kill',
    protection: 'A move does not wait to be written',
    test: 'Flood: a move that is 100 ms old',
    page: writeLate('moves'),
  },
  {
    fault: 'ending',
    protection: 'One transaction ends the round and stores its result',
    test: 'Flood: crashes before, while and after',
    page: writeLate('results'),
  },
  {
    fault: 'tabs',
    protection: 'A move cannot replace another',
    test: 'Flood: a tab that is behind catches up',
    page: replace('IDBObjectStore.prototype.add', 'return this.put(...args);'),
  },
  {
    fault: 'damage',
    protection: 'A damaged record is copied before it is removed',
    test: 'Flood: a damaged save',
    page: replace(
      'IDBObjectStore.prototype.put',
      "return this.name === 'damaged' ? this.count() : real.apply(this, args);",
    ),
  },
  {
    fault: 'no-storage',
    protection: 'Refused writes are tried again',
    test: 'Flood: with storage full',
    page: stopTimers(2000),
  },
  {
    fault: 'connection',
    protection: 'A connection that fails is replaced',
    test: 'Flood: a lost connection',
    page: replace('IDBFactory.prototype.open', 'return (this.request ??= real.apply(this, args));'),
  },
  {
    fault: 'update',
    protection: 'The files of the version before are kept',
    test: 'still finds its solver',
    worker: replace(
      'CacheStorage.prototype.match',
      'return args[1].cacheName ? real.apply(this, args) : Promise.resolve();',
    ),
  },
  {
    fault: 'network',
    protection: 'A version installs whole or not at all',
    test: 'an update that is cut off',
    worker: replace('self.fetch', 'return real(...args).catch(() => new Response());'),
  },
  {
    fault: 'whole-install',
    protection: 'Each file must match its hash',
    test: 'a script with other content',
    worker: replace('self.fetch', "return real(args[0].url, { cache: 'reload' });"),
  },
  {
    fault: 'whole-install',
    protection: 'Files are fetched past the HTTP cache',
    test: 'a 404 that may be kept',
    worker: replace('self.fetch', "return real(args[0], { cache: 'default' });"),
  },
  {
    fault: 'whole-install',
    protection: 'Cleared caches are noticed',
    test: 'cleared while Home is open',
    worker: replace(
      'Cache.prototype.keys',
      'return (self.keysAtFirst ??= real.apply(this, args));',
    ),
  },
  {
    fault: 'versions',
    protection: 'Opening a database that is held times out',
    test: 'Flood: a database that an old tab holds',
    page: stopTimers(TIME_OUT_STEP_MS),
  },
  {
    fault: 'breakage',
    protection: 'A silent worker is replaced',
    test: 'dies without a word',
    page: stopTimers(TIME_OUT_STEP_MS),
  },
  {
    fault: 'clock',
    protection: 'Time played is read from the monotonic clock',
    test: 'Flood: time played ignores',
    page: replace('Performance.prototype.now', 'return Date.now();'),
  },
];

/** The one that `SABOTAGE` names. In every other run of the tests there is none. */
const chosen = sabotages.find(({ protection }) => protection === process.env.SABOTAGE);

export async function sabotagePages(context: BrowserContext) {
  if (chosen?.page) await context.addInitScript(chosen.page);
}

export const sabotageFile = (file: string, content: Buffer) =>
  file === 'sw.js' && chosen?.worker ? `${chosen.worker}\n${content}` : content;
