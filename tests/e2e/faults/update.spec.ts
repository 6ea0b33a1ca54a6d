import { visitUntilOffline } from '../../support/phones.ts';
import { button, dialog, expect, status } from '../../support/test.ts';
import { flood } from '../players/flood.ts';
import { twoPlayers } from '../players/index.ts';
import { awaitOffer, readyOffline, runsNextVersion, test, updateButton } from './next-version.ts';
import {
  alert,
  begin,
  beginAndWait,
  continueButton,
  expectPosition,
  linkOf,
  move,
  pause,
} from './steps.ts';

test.use({ serviceWorkers: 'allow' });

for (const player of twoPlayers) {
  test(`${player.name}: a new version waits for the game, which then continues in it`, async ({
    page: home,
    context,
    site,
    nextVersion,
  }) => {
    await visitUntilOffline(home);
    const page = await context.newPage();
    await page.goto('./');
    site.root = nextVersion;
    await awaitOffer(home);
    await expect(updateButton(page)).toBeVisible();
    await site.stop();

    await beginAndWait(page, player);
    await expect(updateButton(page)).toBeHidden();
    // A new worker takes over only once the old one has nothing left to answer.
    await page.waitForLoadState('networkidle');
    await updateButton(home).tap();
    await expect(runsNextVersion(home)).toBeAttached();
    await expect(continueButton(home)).toContainText(player.name);
    const position = await move(page, player);
    await expect(runsNextVersion(page)).not.toBeAttached();

    await button(page, 'Pause').tap();
    await expect(runsNextVersion(page)).toBeAttached();
    await continueButton(page).tap();
    await expectPosition(page, player, position);
    await move(page, player);
  });
}

test('a game on the old version still finds its solver and its result', async ({
  page: home,
  context,
  site,
  nextVersion,
}) => {
  await visitUntilOffline(home);
  const page = await context.newPage();
  // After the reload, the page has yet to fetch its worker.
  await beginAndWait(page, flood);
  site.root = nextVersion;
  await awaitOffer(home);
  await updateButton(home).tap();
  await expect(runsNextVersion(home)).toBeAttached();

  await button(page, 'Hint').tap();
  await expect(status(page)).toContainText('Hint: play');
  await flood.finish(page, 'touch');
  await expect(runsNextVersion(page)).not.toBeAttached();
  await button(dialog(page), 'Main menu').tap();
  await expect(runsNextVersion(page)).toBeAttached();
});

test('an update does not throw away a round that is only in memory', async ({
  page,
  site,
  nextVersion,
}) => {
  await page.addInitScript(
    'if (!sessionStorage.mended) indexedDB.open = () => { throw new DOMException("", "SecurityError") }',
  );
  await visitUntilOffline(page);
  const position = await begin(page, flood);
  await pause(page);
  site.root = nextVersion;
  await awaitOffer(page);
  await updateButton(page).tap();
  await expect(updateButton(page)).toBeHidden();
  await expect(alert(page, 'not being saved')).toBeVisible();

  await page.evaluate('sessionStorage.mended = true; delete indexedDB.open');
  await expect(runsNextVersion(page)).toBeAttached();
  await page.goto(linkOf(flood));
  await expectPosition(page, flood, position);
  await page.goto('#/');
  await expect(readyOffline(page)).toBeVisible();
});
