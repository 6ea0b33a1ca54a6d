// `npm run test:upgrade`: each earlier release is installed and played, and this build is deployed over it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { releases } from '../../scripts/releases.js';
import { buildIdOf } from '../../src/build/precache.ts';
import {
  awaitOffer,
  readyOffline,
  runsNextVersion,
  test,
  updateButton,
} from '../e2e/faults/next-version.ts';
import { continueButton, move } from '../e2e/faults/steps.ts';
import { players } from '../e2e/players/index.ts';
import { visitUntilOffline } from '../support/phones.ts';
import { DIST } from '../support/site.ts';
import { button, dialog, expect, stat, status } from '../support/test.ts';
import { loadPlayers } from './releases.ts';

/** The figures that a move changes, and that no clock does. */
const FIGURES = {
  flood: ['moves', 'par'],
  numbers: ['score'],
  pairs: ['moves'],
  recall: ['level', 'score'],
  bugs: ['score'],
};

/** A position, by the names that both versions give its cells and figures. */
async function positionOf(page, id) {
  const figures = [];
  for (const name of FIGURES[id]) figures.push((await stat(page, name).textContent()).trim());
  const cells = await page
    .getByRole('gridcell')
    .evaluateAll((all) => all.map((one) => one.ariaLabel));
  return { figures, cells };
}

const BUILD = buildIdOf(readFileSync(join(DIST, 'index.html'), 'utf8'));
const runsThisBuild = (page) => page.locator(`meta[name=build][content="${BUILD}"]`);

async function deployAndUpdate(page, site) {
  site.root = DIST;
  await awaitOffer(page);
  await updateButton(page).tap();
  await expect(runsThisBuild(page)).toBeAttached();
  await expect(readyOffline(page)).toBeVisible();
}

test.beforeEach(({ site, errors }) => {
  site.root = releases[0].site;
  errors.allow(/error occurred when fetching the script/);
});

for (const release of releases) {
  test(`release ${release.number}: five paused games, a result and a setting carry over, with an old tab still open`, async ({
    page,
    context,
    site,
  }) => {
    site.root = release.site;
    const old = await loadPlayers(release);
    const [oldFlood] = old.players;
    const paused = {};
    const oldTab = await context.newPage();
    let inOldTab;

    await test.step('play the release', async () => {
      await page.bringToFront();
      await visitUntilOffline(page);
      await page.goto('#/settings');
      await page.getByRole('radio', { name: 'Dark' }).check();

      await old.startRound(page, oldFlood);
      await oldFlood.finish(page, 'touch');
      await dialog(page).getByLabel('Name').fill('Zoë');
      await button(dialog(page), 'Save score').tap();
      await expect(page.getByRole('heading', { name: 'Best scores' })).toBeVisible();

      for (const player of old.players) {
        await old.startRound(page, player);
        await player.move(page);
        await player.move(page);
        paused[player.id] = await positionOf(page, player.id);
        await button(page, 'Pause').tap();
        await expect(button(page, 'Quit game')).toBeVisible();
      }
      await page.goto('#/');

      await oldTab.goto(`#/flood/deal/1/${oldFlood.link}`);
      await oldFlood.ready(oldTab);
      await oldFlood.move(oldTab);
      inOldTab = await positionOf(oldTab, 'flood');
      // After a reload, the tab has yet to fetch its solver.
      await oldTab.reload();
      await oldFlood.ready(oldTab);
    });

    await test.step('deploy this build, and press Update', async () => {
      await page.bringToFront();
      await deployAndUpdate(page, site);
      await site.stop();
      await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
      await expect(continueButton(page)).toBeVisible();
      await expect(page.getByRole('alert')).toHaveCount(0);
    });

    for (const player of players) {
      await test.step(`continue ${player.name} with no network`, async () => {
        await page.goto(`#/${player.id}/play`);
        await player.ready(page);
        await expect.poll(() => positionOf(page, player.id)).toEqual(paused[player.id]);
        await move(page, player);
      });
    }

    await test.step('find the result', async () => {
      await page.goto('#/flood/scores');
      await expect(page.getByRole('listitem').filter({ hasText: 'Zoë' })).toHaveCount(1);
    });

    await test.step('the old tab still finds its solver, and then joins the new version', async () => {
      await oldTab.bringToFront();
      await expect(runsThisBuild(oldTab)).not.toBeAttached();
      await button(oldTab, 'Hint').tap();
      await expect(status(oldTab)).toContainText('Hint: play');
      await expect(oldTab.getByRole('alert')).toContainText('a newer version');

      await oldTab.reload();
      await expect(runsThisBuild(oldTab)).toBeAttached();
      await expect.poll(() => positionOf(oldTab, 'flood')).toEqual(inOldTab);
    });
  });
}

test("release 1's caches are gone after the update that follows", async ({
  page,
  site,
  nextVersion,
}) => {
  const cacheNames = () => page.evaluate(() => caches.keys());
  await visitUntilOffline(page);
  const [oldCache] = await cacheNames();
  await deployAndUpdate(page, site);
  expect(await cacheNames()).toContain(oldCache);

  site.root = nextVersion;
  await awaitOffer(page);
  await updateButton(page).tap();
  await expect(runsNextVersion(page)).toBeAttached();
  expect(await cacheNames()).toEqual([`fivestop-files ${site.url}`]);
});

test('a release 1 that has stored a "Back soon" page as the app is mended by this build', async ({
  page,
  context,
  site,
}) => {
  await visitUntilOffline(page);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const headers = { 'content-type': 'text/html' };
    await cache.put(
      './',
      new Response('<link rel=icon href=data:,><h1>Back soon</h1>', { headers }),
    );
  });
  site.root = DIST;
  await page.reload();
  await expect(page.getByRole('heading')).toHaveText('Back soon');

  // The browser makes this check by itself, a little after each start.
  await expect
    .poll(() =>
      page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        return Boolean(registration.waiting);
      }),
    )
    .toBe(true);
  await page.close();
  await site.stop();

  await expect(async () => {
    const next = await context.newPage();
    await next.goto('./');
    await expect(readyOffline(next))
      .toBeVisible({ timeout: 3000 })
      .finally(() => next.close());
  }).toPass({ timeout: 30_000 });
});
