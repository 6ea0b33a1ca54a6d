import type { Page } from '@playwright/test';
import { t } from '../../support/messages.ts';
import { button, expect, test } from '../../support/test.ts';
import { flood } from '../players/flood.ts';
import { twoPlayers } from '../players/index.ts';
import { bareTab, readRecords, writeRecords } from './database.ts';
import {
  alert,
  begin,
  continueButton,
  expectPosition,
  expectStored,
  move,
  pause,
} from './steps.ts';

/** Opens the database as a later version would. Resolves to whether it got through or was blocked. */
const upgrade = (tab: Page, { abort = false } = {}) =>
  tab.evaluate(
    (abort) =>
      new Promise((done) => {
        const request = indexedDB.open('fivestop', 99);
        request.onupgradeneeded = () => abort && request.transaction.abort();
        request.onerror = (event) => event.preventDefault();
        request.onblocked = () => done('blocked');
        request.onsuccess = () => done((request.result.close(), 'upgraded'));
      }),
    abort,
  );

for (const player of twoPlayers) {
  test(`${player.name}: a database that an old tab holds gets a message, and the round comes back`, async ({
    page,
  }) => {
    const position = await begin(page, player);
    await pause(page);
    const old = await bareTab(page);
    await old.evaluate(
      () =>
        new Promise(
          (done) =>
            (indexedDB.open('fivestop').onsuccess = ({ target }) =>
              done(void (window.held = target.result))),
        ),
    );
    expect(await upgrade(await bareTab(page), { abort: true })).toBe('blocked');

    await page.reload();
    await expect(alert(page, 'another tab is holding the database')).toBeVisible();
    await expect(button(page, 'Start')).toBeVisible();
    await old.close();
    await continueButton(page).tap();
    await expectPosition(page, player, position);
    await expect(alert(page, /./)).toHaveCount(0);
  });

  test(`${player.name}: a newer database gets a message, and nothing in it changes`, async ({
    page,
  }) => {
    await begin(page, player);
    await pause(page);
    const newer = await bareTab(page);
    const before = await readRecords(newer);
    expect(await upgrade(newer)).toBe('upgraded');

    await page.reload();
    await expect(alert(page, 'a newer version of Fivestop has stored its data')).toBeVisible();
    await begin(page, player);
    expect(await readRecords(newer)).toEqual(before);
  });

  test(`${player.name}: a round saved under newer rules gets a message, and is left as it is`, async ({
    page,
  }) => {
    await begin(page, player);
    await pause(page);
    const { rounds } = await readRecords(page);
    await writeRecords(page, {
      rounds: [{ ...rounds[0], rulesVersion: 99, deal: 'of a new kind' }],
    });
    const before = await readRecords(page);

    await page.reload();
    await continueButton(page).tap();
    await expect(alert(page, 'saved by a newer version')).toBeVisible();
    expect(await readRecords(page)).toEqual(before);
  });
}

test('a game in play never holds up an upgrade, and stops before a move is lost', async ({
  page,
}) => {
  await begin(page, flood);
  const newer = await bareTab(page);
  await readRecords(newer);
  expect(await upgrade(newer)).toBe('upgraded');
  await expect(alert(page, t('trouble.replaced.text'))).toBeVisible();
  await expect(page.getByRole('grid')).toHaveCount(0);
});

test('a tab that never ends its transaction gets a message, and the moves are stored after it', async ({
  page,
}) => {
  await begin(page, flood);
  const frozen = await bareTab(page);
  await frozen.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open('fivestop').onsuccess = ({ target }) => {
          const rounds = target.result.transaction('rounds', 'readwrite').objectStore('rounds');
          const hold = () => (rounds.count().onsuccess = () => done(void hold()));
          hold();
        };
      }),
  );
  const position = await move(page, flood);
  const notice = alert(page, 'another tab is holding the database');
  await expect(notice).toBeVisible();
  await frozen.close();
  await expect(notice).toBeHidden();
  await expectStored(page, flood, position);
});
