import type { Page } from '@playwright/test';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { t } from '../../support/messages.ts';
import { test } from '../../support/profile.ts';
import { button, dialog, expect } from '../../support/test.ts';
import { flood } from '../players/flood.ts';
import { twoPlayers } from '../players/index.ts';
import {
  alert,
  begin,
  continueButton,
  expectPosition,
  expectStored,
  exportBackup,
  move,
  pause,
} from './steps.ts';

/** Each starts before the app does, and returns what ends it. */
const faults = {
  async full(page: Page, url: string) {
    const session = await page.context().newCDPSession(page);
    const { origin } = new URL(url);
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    return () => session.send('Storage.overrideQuotaForOrigin', { origin });
  },
  async blocked(page: Page) {
    await page.addInitScript(
      'indexedDB.open = () => { throw new DOMException("", "SecurityError") }',
    );
    return () => page.evaluate('delete indexedDB.open');
  },
  async missing(page: Page) {
    await page.addInitScript('window.hidden = indexedDB; delete window.indexedDB');
    return () => page.evaluate('void (window.indexedDB = hidden)');
  },
};

for (const player of twoPlayers) {
  for (const [fault, start] of Object.entries(faults)) {
    test(`${player.name}: with storage ${fault}, play and export go on, and saving resumes by itself`, async ({
      page,
      site,
    }) => {
      const end = await start(page, site.url);
      const position = await begin(page, player);
      const notice = alert(page, new RegExp(`not being saved: storage is .*${fault}`));
      await expect(notice).toBeVisible();
      await pause(page);
      await continueButton(page).tap();
      await expectPosition(page, player, position);
      await pause(page);

      const { rounds } = await exportBackup(page);
      expect(rounds).toMatchObject([{ game: player.id }]);
      expect(rounds[0].log.some(({ action }) => action !== null)).toBe(true);
      // Storage that is only full can still be read, so that backup is whole.
      const whole = fault === 'full';
      await expect(alert(page, t('backup.partial'))).toBeVisible({ visible: !whole });
      const exported = page.getByText(t('backup.exported', { files: 1 }));
      await expect(exported).toBeVisible({ visible: whole });

      await end();
      await expect(notice).toBeHidden();
      await expectStored(page, player, position);
    });
  }
}

test('a result won while storage is full is on the leaderboard, and is stored once later', async ({
  page,
  site,
}) => {
  const end = await faults.full(page, site.url);
  await page.goto('#/flood');
  await flood.choose(page);
  await button(page, 'Start').tap();
  await flood.finish(page, 'touch');
  await dialog(page).getByLabel('Name').fill('Ada');
  await button(dialog(page), 'Save score').tap();
  await expect(page.getByRole('listitem')).toHaveText([/Ada/]);
  await expect(alert(page, 'not being saved')).toBeVisible();

  await end();
  await expect(alert(page, 'not being saved')).toBeHidden();
  await page.reload();
  await expect(page.getByRole('listitem')).toHaveText([/Ada/]);
});

test('a browser that is set to block all site data still plays and exports', async ({
  profile,
  site,
}) => {
  const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
  await mkdir(join(profile.folder, 'Default'), { recursive: true });
  await writeFile(join(profile.folder, 'Default/Preferences'), JSON.stringify(preferences));
  const { page } = await profile.launch();

  await begin(page, flood, site.url);
  await expect(alert(page, 'not being saved: storage is blocked')).toBeVisible();
  await move(page, flood);
  await flood.finish(page, 'touch');
  expect((await exportBackup(page)).results).toMatchObject([{ game: 'flood', verdict: 'won' }]);
});
