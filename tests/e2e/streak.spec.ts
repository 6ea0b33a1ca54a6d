import { addDays } from '../../src/engine/calendar.ts';
import { backupOf, exportBackup, importBackup, rideResults } from '../support/history.ts';
import { speak, t } from '../support/messages.ts';
import { test } from '../support/phones.ts';
import { button, dialog, expect, stat } from '../support/test.ts';
import { flood } from './players/flood.ts';

const MONDAY = '2027-01-04';

test.use({ timezoneId: 'UTC' });

/** Four rides, from Monday to Thursday. */
async function commute(page) {
  await page.clock.setFixedTime(`${addDays(MONDAY, 3)}T09:00Z`);
  const results = [0, 1, 2, 3].flatMap((day) => rideResults(addDays(MONDAY, day)));
  await importBackup(page, backupOf({ results }));
}

/** Opens Progress afresh at a time, and expects this streak there. */
async function expectStreak(page, time: string, days: number, best: number, daysOff: number) {
  await page.clock.setFixedTime(time);
  await page.goto('#/about');
  await page.goto('#/progress');
  const said = days ? t('streak.days', { days }) : t('streak.none');
  await expect(page.getByText(said)).toBeVisible();
  await expect(page.getByText(t('streak.inHand', { best, daysOff }))).toBeVisible();
}

test('a streak lasts over midnight, a weekend and a day off, and survives a backup', async ({
  page,
  otherPhone,
}) => {
  await commute(page);
  await page.clock.setFixedTime('2027-01-08T23:59Z');
  await page.goto('#/flood/daily');
  await flood.ready(page);
  await page.clock.setFixedTime('2027-01-09T00:01Z');
  await flood.finish(page, 'keyboard');
  await expect(dialog(page)).toContainText(t('stamps.new', { name: t('stamp.week') }));

  await expectStreak(page, '2027-01-11T20:00Z', 5, 5, 1);
  await expect(page.getByText(t('progress.allRides', { rides: 4 }))).toBeVisible();
  await expectStreak(page, '2027-01-12T08:00Z', 5, 5, 0);
  await expect(
    page.getByRole('img', { name: t('streak.mark', { day: 'Monday', mark: 'covered' }) }),
  ).toBeVisible();

  await page.goto('#/settings');
  await page.getByRole('checkbox', { name: 'Monday' }).uncheck();
  await page.getByRole('checkbox', { name: 'Tuesday' }).uncheck();
  const other = await otherPhone({ timezoneId: 'UTC' });
  await other.clock.setFixedTime('2027-01-12T08:00Z');
  await importBackup(other, await exportBackup(page));
  for (const phone of [page, other]) await expectStreak(phone, '2027-01-13T12:00Z', 5, 5, 0);
  await page.goto('#/');
  await expect(stat(page, 'streak')).toHaveText('5');
  await expectStreak(page, '2027-01-14T08:00Z', 0, 5, 0);
});

test.describe('after a flight east', () => {
  test.use({ timezoneId: 'Pacific/Kiritimati' });

  test('a date that the traveller skipped is not a missed day', async ({ page }) => {
    // Tuesday evening in Honolulu. Two hours later it is Thursday here.
    const at = Date.parse('2027-01-05T22:30-10:00');
    const origin = { kind: 'ride', date: '2027-01-05', at, zone: -600 };
    const results = rideResults(origin.date).map((result) => ({ ...result, origin }));
    await importBackup(page, backupOf({ results }));
    await expectStreak(page, '2027-01-07T08:00+14:00', 1, 1, 0);
    await expectStreak(page, '2027-01-08T08:00+14:00', 0, 1, 0);
  });
});

test.describe('in Cairo', () => {
  test.use({ locale: 'ar-EG', timezoneId: 'Africa/Cairo' });
  test.beforeEach(() => speak('ar'));
  test.afterEach(() => speak('en'));

  test('a new player’s streak rests on Friday and Saturday', async ({ page }) => {
    await page.clock.setFixedTime('2027-01-07T08:00+02:00');
    await page.goto(`#/flood/deal/1/${flood.link}`);
    await flood.ready(page);
    await flood.finish(page, 'keyboard');
    await expectStreak(page, '2027-01-10T20:00+02:00', 1, 1, 0);
    await expectStreak(page, '2027-01-11T08:00+02:00', 0, 1, 0);
  });
});

test('the calendar shows each day’s stars and opens an earlier ride, and the album has its stamp', async ({
  page,
}) => {
  await commute(page);
  await page.goto('#/progress');
  const day = button(page, '5 January 2027');
  await expect(day).toHaveAccessibleName(/ride with \d+ stars/);
  const stars = await day.locator('small').innerText();
  await day.tap();
  await page.getByRole('link', { name: `Ride 36: ${stars.trim()} of 15 stars` }).tap();
  await expect(page).toHaveURL(/#\/ride\/2027-01-05$/);
  await expect(stat(page, 'stars')).toHaveText(stars);
  await expect(page.getByText(t('streak.days', { days: 4 }))).toBeVisible();

  await page.goBack();
  await page.getByRole('link', { name: t('stamps.title') }).tap();
  const held = page.getByRole('listitem').filter({ hasText: /\bCollected\./ });
  await expect(held).toContainText([t('stamp.first')]);
});
