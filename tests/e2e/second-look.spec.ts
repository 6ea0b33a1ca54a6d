import { colourName } from '../../src/games/flood/board/palette.ts';
import { solve } from '../../src/games/flood/solver/solve.ts';
import { backupOf, importBackup, pastResults } from '../support/history.ts';
import { t } from '../support/messages.ts';
import { MONDAY } from '../support/rides.ts';
import { button, dialog, expect, stat, test } from '../support/test.ts';
import { colourButton, flood, play, readBoard } from './players/flood.ts';

const NOON = Date.parse(`${MONDAY}T12:00Z`);
const DAY_MS = 86_400_000;

test.use({ timezoneId: 'UTC' });

const banner = (page) => page.getByText(t('express.secondLook'), { exact: true });

/** Four puzzles, so that the next is a fifth; and then a game of Flood that is thrown away. */
async function throwAStarAway(page) {
  await page.clock.setFixedTime(NOON);
  const origin = { kind: 'express', rating: 1000, difficulty: 900, twists: [] };
  const floods = pastResults(4, NOON).filter(({ game }) => game === 'flood');
  await importBackup(page, backupOf({ results: floods.map((one) => ({ ...one, origin })) }));
  await page.goto(`#/flood/deal/1/${flood.link}`);
  await flood.ready(page);
  await play(page, [1, 4, 1, 4, 1, 4, 1]);
  await expect(dialog(page)).toBeVisible();
}

test('a mistake does not come back on the day that it was made', async ({ page }) => {
  await throwAStarAway(page);
  await page.goto('#/flood/express');
  await expect(stat(page, 'difficulty')).toBeVisible();
  await expect(banner(page)).toBeHidden();
});

test('a mistake comes back the next day, unrated, and its answer has a reason', async ({
  page,
}) => {
  await throwAStarAway(page);
  await page.clock.setFixedTime(NOON + DAY_MS);
  await page.goto('#/flood/express');
  await expect(banner(page)).toBeVisible();
  const rating = await stat(page, 'rating').textContent();
  const [right] = solve(await readBoard(page));
  await colourButton(page, right).tap();

  await expect(dialog(page)).toContainText(t('express.unrated'));
  await expect(dialog(page)).toContainText(colourName(right));
  await expect(stat(dialog(page), 'rating')).toHaveText(rating);
  await button(dialog(page), t('express.next')).tap();
  await expect(stat(page, 'difficulty')).toBeVisible();
});
