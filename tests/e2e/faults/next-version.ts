import type { Page } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeNextVersion } from '../../support/rebuild.ts';
import { test as base, button, expect } from '../../support/test.ts';
import { resumeApp } from './steps.ts';

/** Adds `nextVersion`: the folder of a second version, whose chunks and workers all have new names. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  nextVersion: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'fivestop-next-'));
    writeNextVersion(folder, 'document.documentElement.dataset.next = "";');
    await use(folder);
    rmSync(folder, { recursive: true });
  },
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
