import type { Page } from '@playwright/test';
import { agreeToImport, chooseBackup } from '../../support/history.ts';
import { button, dialog, expect, radio, test } from '../../support/test.ts';
import { flood } from '../players/flood.ts';
import { twoPlayers } from '../players/index.ts';
import { readRecords } from './database.ts';
import {
  alert,
  almostWin,
  begin,
  beginAndWait,
  continueButton,
  expectPosition,
  expectStored,
  exportBackup,
  linkOf,
  move,
  pause,
} from './steps.ts';

/** A tab that hears nothing from the others, like one that the browser had frozen. */
async function deafTab(page: Page, player) {
  const tab = await page.context().newPage();
  await tab.addInitScript('delete window.BroadcastChannel');
  await tab.goto(linkOf(player));
  return tab;
}

/** By game: the least that makes a tab write to its round, after one move has been made in it. */
const nudges = {
  flood: (page) => button(page, 'Undo').tap(),
  bugs: (page) => button(page, 'Continue').tap(),
};

for (const player of twoPlayers) {
  test(`${player.name}: a second tab follows the first, and can take over`, async ({
    page,
    context,
  }) => {
    await beginAndWait(page, player);
    const second = await context.newPage();
    await second.goto(linkOf(player));
    await player.position(second);
    await expectPosition(second, player, await move(page, player));
    await pause(page);
    const position = await move(second, player);
    await continueButton(page).tap();
    await expectPosition(page, player, position);
  });

  test(`${player.name}: a tab that is behind catches up, says so, and overwrites nothing`, async ({
    page,
  }) => {
    const older = await beginAndWait(page, player);
    const behind = await deafTab(page, player);
    await expectPosition(behind, player, older);
    const newer = await move(page, player);
    await pause(page);
    const before = await readRecords(page);

    await nudges[player.id](behind);
    await expect(alert(behind, 'moved on in another tab')).toBeVisible();
    await expectPosition(behind, player, newer);
    expect((await readRecords(page)).moves).toEqual(before.moves);
  });

  test(`${player.name}: a tab that is behind does not bring back a round that was quit`, async ({
    page,
  }) => {
    const position = await begin(page, player);
    await pause(page);
    const behind = await deafTab(page, player);
    await expectPosition(behind, player, position);
    await button(page, 'Quit game').tap();
    await button(dialog(page), 'Quit game').tap();
    await expect(button(page, 'Quit game')).toHaveCount(0);

    await nudges[player.id](behind);
    await expect(alert(behind, 'ended or changed in another tab')).toBeVisible();
    expect(await readRecords(page)).toMatchObject({ rounds: [], moves: [], results: [] });
  });
}

test('an open tab does not replay its moves over a save that an import has replaced', async ({
  page,
  context,
}) => {
  const older = await begin(page, flood);
  const other = await context.newPage();
  await other.goto('./');
  const backup = await exportBackup(other);
  await expectStored(page, flood, await move(page, flood));

  await chooseBackup(other, JSON.stringify(backup));
  await radio(other, 'In the backup').check();
  await agreeToImport(other);
  await expect(alert(page, 'moved on in another tab')).toBeVisible();
  await expectPosition(page, flood, older);
  await expectStored(page, flood, older);
});

/** Opens a deaf tab on a Flood round that is one move from won. Returns it, and that move. */
async function almostWon(page: Page) {
  const colour = await almostWin(page);
  const behind = await deafTab(page, flood);
  await expectPosition(behind, flood, await flood.position(page));
  return { behind, win: () => behind.keyboard.press(`${colour + 1}`) };
}

test('a tab that is one move behind cannot finish the round over the newer save', async ({
  page,
}) => {
  const { behind, win } = await almostWon(page);
  await button(page, 'Undo').tap();
  const newer = await flood.position(page);
  await readRecords(page);

  await win();
  await expect(alert(behind, 'moved on in another tab')).toBeVisible();
  await expectPosition(behind, flood, newer);
  await expectStored(page, flood, newer);
  expect((await exportBackup(behind)).results).toEqual([]);
});

test('a round that is finished in two tabs counts once, and the later tab says so', async ({
  page,
}) => {
  const { behind, win } = await almostWon(page);
  await flood.finish(page, 'touch');
  await expect(dialog(page)).toContainText('7 moves, perfect');

  await win();
  await expect(alert(behind, 'ended or changed in another tab')).toBeVisible();
  expect((await exportBackup(behind)).results).toHaveLength(1);
});
