// Reaches the stored records from outside the app, as a failing disk or another version would.
import type { Page } from '@playwright/test';

/** Every record that carries its own key, by store. */
export const readRecords = (page: Page) =>
  page.evaluate(async () => {
    const answer = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await answer(indexedDB.open('fivestop'));
    const names = ['rounds', 'moves', 'results', 'damaged'];
    const transaction = database.transaction(names);
    const lists = await Promise.all(
      names.map((name) => answer(transaction.objectStore(name).getAll())),
    );
    database.close();
    return Object.fromEntries(names.map((name, index) => [name, lists[index]]));
  });

/** Replaces all that the named stores hold. */
export const writeRecords = (page: Page, records: Record<string, unknown[]>) =>
  page.evaluate(async (records) => {
    const request = indexedDB.open('fivestop');
    await new Promise((done) => (request.onsuccess = done));
    const transaction = request.result.transaction(Object.keys(records), 'readwrite');
    for (const [name, list] of Object.entries(records)) {
      transaction.objectStore(name).clear();
      for (const record of list) transaction.objectStore(name).put(record);
    }
    await new Promise((done) => (transaction.oncomplete = done));
    request.result.close();
  }, records);

/** Takes a tab to an empty page on the app's origin. */
export async function leaveApp(page: Page) {
  const body = '<link rel="icon" href="data:,">';
  await page.route('/elsewhere', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('/elsewhere');
  return page;
}

export const bareTab = async (page: Page) => leaveApp(await page.context().newPage());
