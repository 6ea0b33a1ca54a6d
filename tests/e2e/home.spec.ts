// Today's ride, as Home shows it.
import { findGame } from '../../src/app/shell/catalogue.ts';
import { rideGames } from '../../src/engine/ride.ts';
import {
  backupOf,
  exportBackup,
  importBackup,
  pastResults,
  rideResults,
} from '../support/history.ts';
import { t } from '../support/messages.ts';
import { button, expect, stat, test } from '../support/test.ts';

const DATE = '2027-01-05';
const MORNING = Date.parse(`${DATE}T08:00Z`);
const games = rideGames(DATE).map(findGame);

test.use({ timezoneId: 'UTC' });

async function finishStops(page, count: number) {
  const results = games.slice(0, count).map(({ id }) => ({
    ...pastResults(1, MORNING).find(({ game }) => game === id),
    origin: { kind: 'ride', date: DATE, at: MORNING, zone: 0 },
  }));
  await page.clock.setFixedTime(MORNING + 60_000);
  await importBackup(page, backupOf({ results }));
  await page.goto('#/');
}

test('each game’s card has its picture', async ({ page }) => {
  await page.goto('./');
  const drawn = page.getByRole('listitem').locator('[data-emblem] path:nth-child(2)');
  await expect(drawn).toHaveCount(5);
});

test('one button starts the ride, and each stop is a link in the ride’s order', async ({
  page,
}) => {
  await page.clock.setFixedTime(MORNING);
  await importBackup(page, backupOf({ results: rideResults('2027-01-04') }));
  await page.goto('');
  await expect(page.locator('a[href*=ride]')).toHaveCount(games.length);
  for (const [index, { id, name }] of games.entries()) {
    const stop = t('home.track.stop', {
      number: index + 1,
      game: t(name),
      state: 'ahead',
      stars: 0,
    });
    await expect(page.getByRole('link', { name: stop })).toHaveAttribute(
      'href',
      `#/ride/${DATE}/${id}`,
    );
  }
  await button(page, t('home.ride.start')).tap();
  await expect(page).toHaveURL(RegExp(`ride/${DATE}/${games[0].id}$`));
});

test('a ride carries on from Home, and is still on offer after midnight', async ({ page }) => {
  await finishStops(page, 2);
  await expect(button(page, t('home.ride.next', { game: t(games[2].name) }))).toBeVisible();
  await expect(stat(page, 'streak')).toHaveText('1');

  await page.clock.setFixedTime('2027-01-06T00:10Z');
  await page.reload();
  await expect(button(page, t('home.ride.start'))).toBeVisible();
  await page.getByRole('button', { name: t('home.ride.finish') }).tap();
  await expect(page).toHaveURL(RegExp(`ride/${DATE}/${games[2].id}$`));
});

test('a finished ride leads to its ticket', async ({ page }) => {
  await finishStops(page, games.length);
  await button(page, t('ticket.seeTicket')).tap();
  await expect(page).toHaveURL(RegExp(`ride/${DATE}$`));
});

test('until 04:00, a day that has not counted yet is on offer', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-07T03:59Z');
  await importBackup(page, backupOf({ results: rideResults(DATE) }));
  await page.goto('#/');
  const offer = page.getByRole('button', { name: t('home.ride.yesterday') });
  await expect(offer).toBeVisible();
  await expect(stat(page, 'streak')).toHaveText('1');

  await page.clock.setFixedTime('2027-01-07T04:00Z');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(offer).toBeHidden();
  await expect(stat(page, 'streak')).toBeHidden();
});

test('a week of play with no backup gets a line that exports at one tap, or can be dismissed', async ({
  page,
}) => {
  const line = page.getByText(t('backup.reminder'));
  async function playAWeek(until: number) {
    await page.clock.setFixedTime(until);
    await importBackup(page, backupOf({ results: pastResults(7, until) }));
    await page.goto('#/');
    await expect(line).toBeVisible();
  }
  await playAWeek(MORNING);
  expect(JSON.parse(await exportBackup(page)).results).toHaveLength(35);
  await expect(line).toBeHidden();

  await playAWeek(MORNING + 7 * 86_400_000);
  await line
    .locator('..')
    .getByRole('button', { name: t('notice.dismiss') })
    .tap();
  await expect(line).toBeHidden();
  await page.reload();
  await expect(stat(page, 'streak')).toHaveText('14');
  await expect(line).toBeHidden();
});
