import type { Page } from '@playwright/test';
import { t } from '../../support/messages.ts';
import { button, dialog, expect, test } from '../../support/test.ts';
import { flood } from '../players/flood.ts';
import { twoPlayers } from '../players/index.ts';
import {
  alert,
  almostWin,
  begin,
  expectPosition,
  expectStored,
  exportBackup,
  move,
  pause,
  resumeApp,
} from './steps.ts';

/** The next move's transaction is aborted and its connection closed, with no event to say so. */
const loseConnectionAtNextMove = (page: Page) =>
  page.evaluate(() => {
    const { commit } = IDBTransaction.prototype;
    IDBTransaction.prototype.commit = function () {
      IDBTransaction.prototype.commit = commit;
      this.abort();
      this.db.close();
    };
  });

/** The browser itself closes the connection, and the database goes with it. */
async function clearDatabase(page: Page) {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
}

for (const player of twoPlayers) {
  test(`${player.name}: a lost connection is reopened and the move is stored`, async ({ page }) => {
    await begin(page, player);
    await loseConnectionAtNextMove(page);
    const position = await move(page, player);
    await pause(page);
    await expectStored(page, player, position);
    await expect(alert(page, /./)).toHaveCount(0);
  });

  test(`${player.name}: a round in play is stored again after the browser clears the database`, async ({
    page,
  }) => {
    const position = await begin(page, player);
    await resumeApp(page);
    await clearDatabase(page);
    await resumeApp(page);
    await pause(page);
    // A write that meets the clearing half way is held under a notice, until its next try.
    await expect(alert(page, /./)).toHaveCount(0);
    await expectStored(page, player, position);
  });
}

test('a winning move counts when it is the first after the database was cleared', async ({
  page,
}) => {
  await almostWin(page);
  await clearDatabase(page);
  await flood.finish(page, 'touch');
  await expect(dialog(page)).toContainText('7 moves, perfect');
  // The menu comes once the writes have had their turn, and one that is held has a notice.
  await page.goto('#/flood');
  await expect(button(page, t('play.start'))).toBeVisible();
  await expect(alert(page, /./)).toHaveCount(0);
  await page.reload();
  expect((await exportBackup(page)).results).toMatchObject([{ verdict: 'won' }]);
});

/** As WebKit once its storage process has ended, which `tests/engines` does for real. */
async function loseStorage(page: Page) {
  await loseConnectionAtNextMove(page);
  await page.evaluate(() => {
    indexedDB.open = () => {
      const request = Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
      Object.defineProperty(request, 'error', { value: new DOMException('', 'UnknownError') });
      setTimeout(() => request.dispatchEvent(new Event('error')));
      return request;
    };
  });
}

for (const [way, leave] of Object.entries({
  'its button': (page) => button(page, t('notice.reload')).tap(),
  Pause: (page) => button(page, t('play.pause')).tap(),
  'coming back to the app': resumeApp,
})) {
  test(`moves made while storage is lost outlive the reload that follows ${way}`, async ({
    page,
  }) => {
    await begin(page, flood);
    await loseStorage(page);
    await move(page, flood);
    const notice = alert(page, t('storage.lost'));
    await expect(notice).toBeVisible();
    const position = await move(page, flood);
    await expect(notice).toBeVisible();

    await Promise.all([page.waitForEvent('load'), leave(page)]);
    await page.goto('#/flood/play');
    await expectPosition(page, flood, position);
    await expect(alert(page, /./)).toHaveCount(0);
    await expectStored(page, flood, position);
  });
}
