import { backupOf, exportBackup, importBackup } from '../support/history.ts';
import { button, dialog, expect, test } from '../support/test.ts';
import { flood } from './players/flood.ts';

const results = [12, 10, 0, 11].map((moves, game) => ({
  id: `result-${game}`,
  game: 'flood',
  variant: '6',
  name: '',
  verdict: moves ? 'won' : 'lost',
  facts: { moves: moves || 11, best: 10, left: moves ? 0 : 3 },
  assisted: false,
  activeMs: 45_000,
  finishedAt: Date.UTC(2027, 0, 1 + game, 12),
}));

const figures = (page) => page.getByRole('definition');
const invitations = (page) => page.getByRole('link', { name: /^Try a first game/ });

test.beforeEach(async ({ page }) => {
  await importBackup(page, backupOf({ results, settings: { name: 'Ada' } }));
  await page.goto('#/progress');
});

test('Progress gives games, win rate, time, best and a chart in words', async ({ page }) => {
  await expect(figures(page)).toHaveText(['4', '75%', '3:00', '10 moves, perfect']);
  await expect(page.getByRole('figure')).toContainText('In order: 2, 0, 1.');
  await expect(invitations(page)).toHaveCount(4);
});

test('a deleted result leaves the figures and the leaderboard', async ({ page }) => {
  await button(page, 'Delete 10 moves').tap();
  await button(dialog(page), 'Delete').tap();
  await expect(figures(page)).toHaveText(['3', '67%', '2:15', '11 moves, 1 over best']);
  await page.goto('#/flood/scores');
  await page.getByRole('radio', { name: '6×6' }).check();
  await expect(page.getByRole('listitem')).toHaveText([/11 moves/, /12 moves/]);
});

test('Erase everything asks first, and then leaves nothing', async ({ page }) => {
  await page.goto(`#/flood/deal/1/${flood.link}`);
  await flood.ready(page);
  await page.goto('#/progress');
  await button(page, 'Erase everything').tap();
  await button(dialog(page), 'Cancel').tap();
  await expect(figures(page).first()).toHaveText('4');

  await button(page, 'Erase everything').tap();
  await button(dialog(page), 'Erase everything').tap();
  await expect(invitations(page)).toHaveCount(5);
  await page.goto('#/settings');
  await page.reload();
  expect(JSON.parse(await exportBackup(page))).toMatchObject({
    settings: { name: '' },
    rounds: [],
    results: [],
    tried: [],
  });
});
