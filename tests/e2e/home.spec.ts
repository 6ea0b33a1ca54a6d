// Today's ride, as Home shows it.
import { catalogue } from '../../src/app/catalogue.ts';
import { inRideOrder } from '../../src/engine/ride.ts';
import { backupOf, importBackup, pastResults } from '../support/history.ts';
import { t } from '../support/messages.ts';
import { button, expect, stat, test } from '../support/test.ts';

const DATE = '2027-01-05';
const MORNING = Date.parse(`${DATE}T08:00Z`);
const games = inRideOrder(catalogue, DATE);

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

test('one button starts the ride, and each stop is a link in the ride’s order', async ({
  page,
}) => {
  await page.clock.setFixedTime(MORNING);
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
  await button(page, t('home.ride.ticket')).tap();
  await expect(page).toHaveURL(RegExp(`ride/${DATE}$`));
});
