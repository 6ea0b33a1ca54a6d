// The app's whole database as plain data: its layout, and every key and record.
import type { Page } from '@playwright/test';

/** It waits its turn behind every write that has begun. The app must have made the database. */
export async function dumpDatabase(page: Page) {
  // As text, because Playwright is slow to carry many small objects.
  const text = await page.evaluate(async () => {
    const database = await resultOf(indexedDB.open('fivestop'));
    const names = [...database.objectStoreNames];
    const transaction = database.transaction(names);
    const stores = names.map(async (name) => {
      const store = transaction.objectStore(name);
      const { keyPath } = store;
      const indexes = [...store.indexNames].map((index) => [index, store.index(index).keyPath]);
      const [records, keys] = await Promise.all([store.getAll(), store.getAllKeys()].map(resultOf));
      return [name, { keyPath, indexes, records, ...(!keyPath && { keys }) }];
    });
    database.close();
    return JSON.stringify({
      version: database.version,
      stores: Object.fromEntries(await Promise.all(stores)),
    });

    function resultOf(request) {
      return new Promise((done) => (request.onsuccess = () => done(request.result)));
    }
  });
  return JSON.parse(text);
}

/** Makes the database of a dump, from a page of the app's origin where the app has never run. */
export const createDatabase = (page: Page, dump) =>
  page.evaluate(async ({ version, stores }) => {
    const request = indexedDB.open('fivestop', version);
    request.onupgradeneeded = () => {
      for (const [name, { keyPath, indexes, records, keys }] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const [index, path] of indexes) store.createIndex(index, path);
        for (const [at, record] of records.entries()) store.add(record, keys?.[at]);
      }
    };
    await new Promise((done, fail) => Object.assign(request, { onsuccess: done, onerror: fail }));
    request.result.close();
  }, dump);

/** Stores settings and announces them, as another tab would. The app must have made the database. */
export const changeSettings = (page: Page, fields: object) =>
  page.evaluate(async (fields) => {
    const request = indexedDB.open('fivestop');
    await new Promise((done) => (request.onsuccess = done));
    const transaction = request.result.transaction('settings', 'readwrite');
    for (const [field, value] of Object.entries(fields)) {
      transaction.objectStore('settings').put(value, field);
    }
    await new Promise((done) => (transaction.oncomplete = done));
    request.result.close();
    new BroadcastChannel('fivestop').postMessage(null);
  }, fields);
