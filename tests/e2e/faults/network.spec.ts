import { visitUntilOffline } from '../../support/phones.ts';
import { button, expect } from '../../support/test.ts';
import { flood } from '../players/flood.ts';
import { players } from '../players/index.ts';
import {
  awaitFailedDownload,
  awaitOffer,
  notStored,
  readyOffline,
  runsNextVersion,
  test,
  updateButton,
} from './next-version.ts';
import { begin, chunk, heading, linkOf, move } from './steps.ts';

test.use({ serviceWorkers: 'allow' });

test.beforeEach(({ errors }) =>
  errors.allow(/net::ERR_|integrity|error occurred when fetching the script/),
);

test('"ready to play offline" waits for the last file of a first visit', async ({ page, site }) => {
  await page.addInitScript(() =>
    new MutationObserver(() => {
      window.claimed ||= document.body?.textContent.includes('Ready to play offline');
    }).observe(document, { subtree: true, childList: true, characterData: true }),
  );
  site.drop = chunk('recall');
  await page.goto('./');
  await expect(notStored(page)).toBeVisible();
  expect(await page.evaluate('claimed')).toBe(false);

  site.drop = () => false;
  await page.context().setOffline(true);
  await page.context().setOffline(false);
  await expect(readyOffline(page)).toBeVisible();
  await site.stop();
  await page.goto('#/recall');
  await expect(button(page, 'Start')).toBeVisible();
});

test('a sign-in page that answers in place of a script is not stored as that script', async ({
  page,
  context,
}) => {
  await context.route('**/assets/recall-*', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<h1>Sign in to the train’s network</h1>' }),
  );
  await page.goto('./');
  await expect(notStored(page)).toBeVisible();
});

test('stored files that another app on the origin deleted are stored again', async ({
  page,
  site,
}) => {
  const stored = () =>
    page.evaluate(async () => {
      const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
      return (await Promise.all(lists))
        .flat()
        .map(({ url }) => url)
        .filter((url) => !url.endsWith('.in-use'))
        .sort();
    });
  await visitUntilOffline(page);
  const files = await stored();
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await page.reload();
  await expect.poll(stored).toEqual(files);
  await site.stop();
  await page.reload();
  await begin(page, flood);
});

test('an update that is cut off leaves the old version working, and arrives later', async ({
  page,
  site,
  nextVersion,
}) => {
  await visitUntilOffline(page);
  site.root = nextVersion;
  site.drop = chunk('recall');
  await awaitFailedDownload(page);
  await expect(updateButton(page)).toBeHidden();

  await site.stop();
  await page.reload();
  await expect(readyOffline(page)).toBeVisible();
  for (const player of players) {
    await page.goto(`#/${player.id}`);
    await expect(heading(page, player.name)).toBeVisible();
  }
  await begin(page, flood);
  await page.goto('#/');

  site.drop = () => false;
  await site.start();
  await awaitOffer(page);
  await updateButton(page).tap();
  await expect(runsNextVersion(page)).toBeAttached();
});

test('a chunk that failed and has been stored since needs no network for another try', async ({
  page,
  site,
}) => {
  await page.route('**/assets/flood-*', (route) => route.abort());
  await page.goto(linkOf(flood));
  await expect(heading(page, 'This screen did not load')).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.unrouteAll();
  await site.stop();
  await button(page, 'Try again').tap();
  await move(page, flood);
});
