import type { Page } from '@playwright/test';
import { buildCopy } from '../../support/copy.ts';
import { test as base, button, expect } from '../../support/test.ts';
import { resumeApp } from './steps.ts';

/** Adds `nextVersion`: the folder of a second build, whose chunks and workers all have new names. */
export const test = base.extend({
  nextVersion: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const copy = await buildCopy([
        ['src/main.ts', /$/, 'document.documentElement.dataset.next = "";'],
        ['src/platform/worker.ts', /$/, 'globalThis.name += "";'],
      ]);
      await use(copy.dist);
      await copy.remove();
    },
    { scope: 'worker' },
  ],
});

export const runsNextVersion = (page: Page) => page.locator('html[data-next]');

export const readyOffline = (page: Page) => page.getByText('Ready to play offline');

export const notStored = (page: Page) => page.getByText('Not stored for offline play yet');

export const updateButton = (page: Page) => button(page, 'Update');

/** Resumes the app until it offers an update: a check that is under way swallows the next one. */
export const awaitOffer = (page: Page) =>
  expect(async () => {
    await resumeApp(page);
    await expect(updateButton(page)).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 30_000 });

/** Resumes the app until it has begun to download a version, and has given that up. */
export async function awaitFailedDownload(page: Page) {
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    registration.addEventListener('updatefound', () =>
      registration.installing.addEventListener(
        'statechange',
        ({ target }) => (window.download = target.state),
      ),
    );
  });
  await expect
    .poll(() => resumeApp(page).then(() => page.evaluate('window.download')))
    .toBe('redundant');
}
