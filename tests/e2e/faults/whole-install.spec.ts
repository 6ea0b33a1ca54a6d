import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { t } from '../../support/messages.ts';
import { visitUntilOffline } from '../../support/phones.ts';
import { DIST, serveSite } from '../../support/site.ts';
import { button, expect } from '../../support/test.ts';
import { flood } from '../players/flood.ts';
import {
  awaitFailedDownload,
  awaitOffer,
  notStored,
  readyOffline,
  runsNextVersion,
  test,
  updateButton,
} from './next-version.ts';
import { begin, linkOf, move, resumeApp } from './steps.ts';

test.use({ serviceWorkers: 'allow' });

test.beforeEach(({ errors }) =>
  errors.allow(/net::ERR_|integrity|status of 404|error occurred when fetching the script/),
);

const isFlood = (file) => /^assets\/flood-[\w-]{8}\.js$/.test(file);
const oldPage = () => readFileSync(join(DIST, 'index.html'), 'utf8');

const clearCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

const storedFiles = (page): Promise<string[]> =>
  page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().map(({ url }) => new URL(url).pathname);
  });

const assetsOf = (folder) => readdirSync(join(folder, 'assets')).sort();

const storedAssets = async (page) =>
  (await storedFiles(page)).flatMap((path) => path.split('/assets/')[1] ?? []).sort();

async function expectToStartOffline(page, site) {
  await site.stop();
  await page.reload();
  await expect(readyOffline(page)).toBeVisible();
  await begin(page, flood);
}

for (const [fault, answer] of Object.entries({
  'the old index.html': (file) => file === 'index.html' && { body: oldPage() },
  'a "Back soon" page': (file) => file === 'index.html' && { body: '<h1>Back soon</h1>' },
  'a script with other content': (file) => isFlood(file) && { body: 'export {}' },
  'words with other content': (file) => /^(words\.json|assets\/ja-)/.test(file) && { body: '{}' },
  'a 404 that may be kept for a year': (file) =>
    isFlood(file) && { status: 404, headers: { 'cache-control': 'max-age=31536000, immutable' } },
})) {
  test(`an update that meets ${fault} does not count, and arrives later`, async ({
    page,
    site,
    nextVersion,
  }) => {
    await visitUntilOffline(page);
    Object.assign(site, { root: nextVersion, answer });
    await awaitFailedDownload(page);
    await expect(updateButton(page)).toBeHidden();
    await expect(readyOffline(page)).toBeVisible();

    site.answer = () => null;
    await awaitOffer(page);
    await updateButton(page).tap();
    await expect(runsNextVersion(page)).toBeAttached();
    await expectToStartOffline(page, site);
  });
}

test('a first download that failed is tried again by itself', async ({ page, site }) => {
  await page.clock.install();
  site.drop = isFlood;
  await page.goto('./');
  await expect(notStored(page)).toBeVisible();
  site.drop = () => false;
  await page.clock.fastForward(60_000);
  await expect(readyOffline(page)).toBeVisible();
});

test('a host may redirect index.html, add to it, and vary its answers', async ({ page, site }) => {
  let asked = 0;
  const changed = { body: `${oldPage()}<!-- From the host -->`, headers: { vary: '*' } };
  const redirect = { status: 308, headers: { location: site.url } };
  site.answer = (file) => file === 'index.html' && (++asked === 2 ? redirect : changed);
  await visitUntilOffline(page);
  expect(asked).toBe(3);
  await expectToStartOffline(page, site);
});

test('caches that are cleared while Home is open are not claimed, and are repaired', async ({
  page,
  site,
}) => {
  await page.clock.install();
  await visitUntilOffline(page);
  await site.stop();
  await clearCaches(page);
  await page.clock.fastForward(10_000);
  await expect(notStored(page)).toBeVisible();

  await site.start();
  await page.clock.fastForward(60_000);
  await expect(readyOffline(page)).toBeVisible();
  await expectToStartOffline(page, site);
});

test('one missing file is noticed, and a wrong answer does not repair it', async ({
  page,
  site,
}) => {
  await visitUntilOffline(page);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.delete('index.html', { ignoreSearch: true });
  });
  site.answer = (file) => file === 'index.html' && { body: '<h1>Back soon</h1>' };
  site.requests.length = 0;
  await resumeApp(page);
  await expect(notStored(page)).toBeVisible();
  await expect.poll(() => site.requests).toContain('index.html');

  site.answer = () => null;
  await expect(async () => {
    await resumeApp(page);
    await expect(readyOffline(page)).toBeVisible({ timeout: 1000 });
  }).toPass();
  await expectToStartOffline(page, site);
});

test('caches that are cleared while an update waits are filled before it takes over', async ({
  page,
  site,
  nextVersion,
}) => {
  await visitUntilOffline(page);
  site.root = nextVersion;
  await awaitOffer(page);
  await clearCaches(page);
  await updateButton(page).tap();
  await expect(runsNextVersion(page)).toBeAttached();
  await expect(readyOffline(page)).toBeVisible();
  await expectToStartOffline(page, site);
});

test('an update whose files are gone does not take over with no network', async ({
  page,
  site,
  nextVersion,
}) => {
  await visitUntilOffline(page);
  site.root = nextVersion;
  await awaitOffer(page);
  await site.stop();
  await clearCaches(page);
  await updateButton(page).tap();
  await expect(updateButton(page)).toBeHidden();
  await expect(readyOffline(page)).toBeHidden();
  await expect(notStored(page)).toBeVisible();
  await expect(runsNextVersion(page)).not.toBeAttached();

  await site.start();
  await awaitOffer(page);
  await updateButton(page).tap();
  await expect(runsNextVersion(page)).toBeAttached();
  await expectToStartOffline(page, site);
});

test('only this version and the one before stay stored', async ({ page, site, nextVersion }) => {
  async function update() {
    await awaitOffer(page);
    await updateButton(page).tap();
    await expect(updateButton(page)).toBeHidden();
  }
  await visitUntilOffline(page);
  site.root = nextVersion;
  await update();
  await expect(runsNextVersion(page)).toBeAttached();
  const both = [...new Set([...assetsOf(DIST), ...assetsOf(nextVersion)])].sort();
  expect(await storedAssets(page)).toEqual(both);

  // A third version, which differs from the second only in its service worker.
  const body = `${readFileSync(join(nextVersion, 'sw.js'))}\n// Again`;
  site.answer = (file) => file === 'sw.js' && { body };
  await update();
  await expect.poll(() => storedAssets(page)).toEqual(assetsOf(nextVersion));
});

test('a copy of the app in a folder of another keeps its own files', async ({ page }) => {
  const site = await serveSite({ base: '/' });
  site.answer = (file) =>
    file.startsWith('inner/') && {
      body: readFileSync(join(DIST, file.slice(6) || 'index.html')),
      headers: file === 'inner/' ? { 'content-type': 'text/html' } : {},
    };
  try {
    await visitUntilOffline(page, site.url);
    await visitUntilOffline(page, `${site.url}inner/`);
  } finally {
    await site.stop();
  }
  await begin(page, flood, `${site.url}inner/`);
  await begin(page, flood, site.url);
});

for (const file of ['index', 'en-core']) {
  test(`when ${file}.js does not arrive, the page says so and offers another try`, async ({
    page,
    site,
  }) => {
    site.drop = (name) => name.startsWith(`assets/${file}-`);
    await page.goto(linkOf(flood));
    await expect(page.getByRole('alert')).toContainText('Fivestop did not load');
    site.drop = () => false;
    await button(page, t('common.tryAgain')).tap();
    await move(page, flood);
  });
}

for (const [lack, removal] of Object.entries({
  'container queries': 'CSS.supports = (name, value) => !/container|cq/.test(name + value)',
  'newer array methods': 'delete Array.prototype.toSorted',
  dialogs: 'delete window.HTMLDialogElement',
})) {
  test(`a browser without ${lack} is told what it needs, and nothing else`, async ({ page }) => {
    await page.addInitScript(removal);
    await page.goto(linkOf(flood));
    await expect(page.locator('body')).toHaveText(
      /^\s*This browser is too old for Fivestop, which needs Safari or iOS 16\.4, [^]* or later\.\s*$/,
      { useInnerText: true },
    );
  });
}
