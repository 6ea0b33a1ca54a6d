import { backupOf, exportBackup, importBackup, pastResults } from '../support/history.ts';
import { t } from '../support/messages.ts';
import { button, dialog, expect, radio, test } from '../support/test.ts';
import { flood } from './players/flood.ts';

/** A Wednesday. */
const NOW = Date.UTC(2027, 0, 6, 12);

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
const invitations = (page) => page.getByRole('link', { name: t('progress.try') });
const historyLink = (page, game) =>
  page.getByRole('link', { name: t('progress.historyOf', { game }) });
const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

test.use({ timezoneId: 'UTC' });
test.beforeEach(({ page }) => page.clock.install({ time: NOW }));

test.describe('after four games', () => {
  test.beforeEach(async ({ page }) => {
    await importBackup(page, backupOf({ results, settings: { name: 'Ada' } }));
    await page.goto('#/progress');
  });

  test('Progress has this week, the calendar and a trend, and the rest is one tap deeper', async ({
    page,
  }) => {
    await expect(page.getByRole('heading', { name: t('progress.week') })).toBeInViewport();
    await expect(page.getByRole('button', { name: '6 January 2027' }).first()).toBeInViewport();
    await expect(figures(page)).toHaveText(['0', '1', '2', '0:45']);
    await expect(page.getByRole('figure')).toContainText('In order: 2, 0, 1.');
    await expect(invitations(page)).toHaveCount(4);

    await historyLink(page, 'Flood').tap();
    await expect(figures(page)).toHaveText(['4', '75%', '3:00', '10 moves, perfect']);
    await page.getByRole('link', { name: '10 moves' }).tap();
    await expect(page).toHaveURL(/#\/result\/result-1$/);
  });

  test('a deleted result is named, and leaves the figures and the leaderboard', async ({
    page,
  }) => {
    await historyLink(page, 'Flood').tap();
    await button(page, 'Delete 10 moves').tap();
    await expect(dialog(page)).toContainText(/Flood.*2 Jan 2027.*10 moves, perfect/);
    await button(dialog(page), t('delete.action')).tap();
    await expect(figures(page)).toHaveText(['3', '67%', '2:15', '11 moves, 1 over best']);
    await page.goto('#/flood/scores');
    await radio(page, '6×6').check();
    await expect(page.getByRole('listitem')).toHaveText([/11 moves/, /12 moves/]);
  });

  test('Erase everything, in Settings, asks first and then leaves nothing', async ({ page }) => {
    const erase = t('erase.action');
    await page.goto(`#/flood/deal/1/${flood.link}`);
    await flood.ready(page);
    await page.goto('#/settings');
    await button(page, erase).tap();
    await button(dialog(page), t('common.cancel')).tap();
    expect(JSON.parse(await exportBackup(page)).results).toHaveLength(4);

    await button(page, erase).tap();
    await button(dialog(page), erase).tap();
    await expect(page.getByText(t('erase.done'))).toBeVisible();
    await page.reload();
    expect(JSON.parse(await exportBackup(page))).toMatchObject({
      settings: { name: '' },
      rounds: [],
      results: [],
      tried: [],
    });
    await page.goto('#/progress');
    await expect(invitations(page)).toHaveCount(5);
  });
});

test('a leaderboard shows assisted and unassisted bests apart, and its rows lead to tickets', async ({
  page,
}) => {
  const helped = { ...results[1], assisted: true };
  await importBackup(page, backupOf({ results: [helped, results[3]] }));
  await page.goto('#/flood/scores');
  await radio(page, '6×6').check();
  await expect(page.getByRole('link', { name: /^Best (?!assisted)/ })).toContainText('11 moves');
  await expect(page.getByRole('link', { name: /^Best assisted/ })).toContainText('10 moves');

  const last = page.getByRole('listitem').last();
  await expect(last.getByRole('img').first()).toHaveAccessibleName(t('result.stars', { count: 2 }));
  await last.getByRole('link').tap();
  await expect(page).toHaveURL(/#\/result\/result-1$/);
  await expect(dialog(page)).toBeVisible();
  await page.goBack();
  await expect(radio(page, '6×6')).toBeChecked();
});

test('Back, and the way up from a history, return to the same month and place', async ({
  page,
}) => {
  await importBackup(page, backupOf({ results: pastResults(12, NOW) }));
  await page.goto('#/progress');
  await button(page, t('calendar.previous')).tap();
  await button(page, '28 December 2026').tap();

  for (const [link, goBack] of [
    [page.getByRole('link', { name: /^Flood/ }), () => page.goBack()],
    [historyLink(page, 'Tap Tap Bug'), () => button(page, t('title.progress')).tap()],
  ]) {
    await link.evaluate((one) => one.scrollIntoView({ block: 'center' }));
    const place = await scrolled(page);
    expect(place).toBeGreaterThan(0);
    await link.tap();
    await expect(page.getByRole('heading', { name: t('calendar.title') })).toBeHidden();
    await goBack();
    await expect(button(page, '28 December 2026')).toHaveAttribute('aria-pressed', 'true');
    await expect.poll(() => scrolled(page)).toBe(place);
  }
});

test('deleting the only daily of a day warns that the streak will break', async ({ page }) => {
  const dailies = pastResults(2, NOW).filter(({ game }) => game === 'flood');
  await importBackup(page, backupOf({ results: dailies }));
  await page.goto('#/progress/flood');
  await page.getByRole('listitem').last().getByRole('button').tap();
  await expect(dialog(page)).toContainText(t('delete.streak', { before: 2, after: 1 }));
});

test('Progress, left open overnight, moves on to the new day', async ({ page }) => {
  await page.goto('#/progress');
  await expect(button(page, '7 January 2027')).toBeDisabled();
  await page.clock.fastForward('12:01:00');
  await expect(button(page, '7 January 2027')).toHaveAttribute('aria-current', 'date');
  await expect(page.getByRole('link', { name: /^Flood/ })).toHaveAttribute(
    'href',
    '#/flood/daily/2027-01-07',
  );
});
