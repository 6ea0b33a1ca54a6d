import { rideNumber } from '../../src/engine/ride.ts';
import { backupOf, importBackup, rideResults } from '../support/history.ts';
import { t } from '../support/messages.ts';
import { test, visitUntilOffline } from '../support/phones.ts';
import { MONDAY, ridersOn } from '../support/rides.ts';
import { button, dialog, expect, radio, stat } from '../support/test.ts';
import { exportBackup } from './faults/steps.ts';
import { flood } from './players/flood.ts';

test.use({ timezoneId: 'Europe/London' });

const riders = ridersOn(MONDAY);
const skip = (page) => button(page, t('play.skipStop')).tap();
const nextStop = (page, isLast = false) =>
  button(dialog(page), t(isLast ? 'ticket.seeTicket' : 'ticket.nextStop')).tap();
const atStop = (page, { id }, date = MONDAY) =>
  expect(page).toHaveURL(RegExp(`#/ride/${date}/${id}$`));
const atEnd = (page) => expect(page.getByRole('heading', { name: t('ride.end') })).toBeVisible();
const linkField = (page) => page.getByRole('textbox', { name: t('share.link') });

/** From the first stop on: plays Flood's, and skips the others. */
async function rideForFlood(page, date = MONDAY) {
  for (const rider of ridersOn(date)) {
    await atStop(page, rider, date);
    if (rider !== flood) await skip(page);
    else {
      await flood.ready(page);
      await flood.finish(page, 'touch');
      await nextStop(page, rider === riders.at(-1));
    }
  }
  await atEnd(page);
}

test.beforeEach(({ context }) => context.clock.setFixedTime(`${MONDAY}T08:00Z`));

test.describe('stored for offline play', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a whole ride is played offline, with a restart in the middle, and survives a backup', async ({
    page: first,
    context,
    site,
    errors,
    otherPhone,
  }) => {
    test.slow();
    errors.allow(/fetching the script|ERR_CONNECTION_REFUSED/);
    let page = first;
    await visitUntilOffline(page);
    await site.stop();
    await button(page, t('ride.start')).tap();

    let total = 0;
    for (const [index, rider] of riders.entries()) {
      await atStop(page, rider);
      if (index === 2) {
        await page.close();
        page = await context.newPage();
        await page.goto('./');
        await button(page, t('ride.next', { game: rider.name })).tap();
        await atStop(page, rider);
      }
      await expect(dialog(page)).toBeHidden();
      await rider.ready(page);
      await rider.finish(page, 'touch');
      total += Number(await stat(page, 'stars').textContent());
      await nextStop(page, rider === riders.at(-1));
    }
    await atEnd(page);
    expect(total).toBeGreaterThanOrEqual(3);
    await expect(stat(page, 'stars')).toHaveText(`${total}`);
    await page.goto(`#/ride/${MONDAY}/flood`);
    await expect(page).toHaveURL(/#\/result\//);

    const backup = JSON.stringify(await exportBackup(page));
    await site.start();
    const newPhone = await otherPhone({ timezoneId: 'Europe/London' });
    await newPhone.clock.setFixedTime(`${MONDAY}T20:00Z`);
    await importBackup(newPhone, backup);
    await newPhone.goto('#/ride');
    await atEnd(newPhone);
    await expect(stat(newPhone, 'stars')).toHaveText(`${total}`);
  });
});

test('a friend a day behind gets the stars to beat, and then both tickets', async ({
  page,
  context,
  otherPhone,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/ride');
  await button(page, t('ride.start')).tap();
  await rideForFlood(page);
  await button(page, t('play.share')).tap();
  await page.getByRole('textbox', { name: t('share.from') }).fill('Zoë');
  await button(page, t('ride.copy')).tap();
  await expect(dialog(page).getByRole('status')).toHaveText(t('share.copied'));
  const message = await page.evaluate(() => navigator.clipboard.readText());
  expect(message).toMatch(/^Fivestop ride 35: 3\/15\n.*★★★ Flood.*\nhttp/s);
  const link = await linkField(page).inputValue();

  await radio(page, t('ride.form.picture')).check();
  await expect(async () => {
    const saving = page.waitForEvent('download', { timeout: 2000 });
    await button(page, t('ride.sharePicture')).tap();
    expect((await saving).suggestedFilename()).toBe('fivestop-ride-35.png');
  }).toPass();
  await radio(page, t('ride.form.code')).check();
  await expect(page.getByRole('img', { name: t('qr.label') })).toBeVisible();

  const friend = await otherPhone({ timezoneId: 'America/Los_Angeles' });
  await friend.clock.setFixedTime(`${MONDAY}T06:00Z`);
  await friend.goto(`#/ride/${MONDAY}/flood`);
  await expect(friend.getByRole('alert')).toHaveText(t('ride.notOut'));
  await friend.goto(link);
  await expect(friend.getByText(t('ride.toBeat', { name: 'Zoë', stars: 3 }))).toBeVisible();
  await button(friend, t('ride.start')).tap();
  await rideForFlood(friend);
  await friend.reload();
  await expect(friend.getByText('You are level with Zoë')).toBeVisible();
  await expect(friend.getByRole('link', { name: /Flood.*3 stars.*Zoë: 3 stars/ })).toBeVisible();

  await page.goto(link);
  await atEnd(page);
  await expect(page.getByText('Zoë')).toBeHidden();
});

test('a skipped stop can be played later, and a try after Retry earns at most two stars', async ({
  page,
}) => {
  await page.goto('#/ride');
  for (const { name } of riders) {
    await expect(page.locator('[aria-current=step]')).toContainText(name);
    await skip(page);
  }
  await atEnd(page);
  await expect(stat(page, 'stars')).toHaveText('0');

  await page.getByRole('link', { name: /^Flood/ }).tap();
  await flood.ready(page);
  await flood.move(page);
  await button(page, t('play.retry')).tap();
  await button(dialog(page), t('play.retry')).tap();
  await expect(stat(page, 'moves')).toHaveText('0');
  await flood.finish(page, 'touch');
  await nextStop(page, true);
  await atEnd(page);
  await expect(stat(page, 'stars')).toHaveText('2');
});

test('a ride begun before midnight is finished after it, for its own date', async ({ page }) => {
  await page.goto(`#/ride/${MONDAY}/flood`);
  await flood.ready(page);
  await flood.move(page);
  await page.clock.setFixedTime('2027-01-05T00:05Z');
  await page.goto('#/continue');
  await atStop(page, flood);
  await flood.ready(page);
  await flood.finish(page, 'touch');
  await page.goto(`#/ride/${MONDAY}`);
  await expect(stat(page, 'stars')).toHaveText('3');
  await page.goto('#/');
  await expect(stat(page, 'streak')).toHaveText('1');
  await page.goto('#/ride');
  await expect(page).toHaveURL(/2027-01-05$/);
  await expect(stat(page, 'stars')).toHaveText('0');
});

test('a twist that is new to the player is introduced once', async ({ page }) => {
  const sunday = '#/ride/2027-01-03/flood';
  const advice = page.locator('[aria-live=polite]:not(aside)').first();
  await page.goto(sunday);
  await expect(advice).not.toBeEmpty();
  await page.getByRole('gridcell', { disabled: false }).first().tap();
  await button(page, t('play.retry')).tap();
  await button(dialog(page), t('play.retry')).tap();
  await expect(stat(page, 'moves')).toHaveText('0');
  await expect(advice).toBeEmpty();
});

test('a route to a ride or a station that does not exist says what is wrong', async ({ page }) => {
  for (const [path, cause] of [
    ['ride/2027-02-30', 'real date'],
    ['ride/2026-11-30/flood', 'no ride that day'],
    ['ride/2027-01-05', 'not out yet'],
    ['ride/2027-01-06?stars=33333', 'not out yet'],
    ['flood/line/61', 'from 1 to 60'],
    [`ride/${MONDAY}?stars=9`, 'can still take the ride'],
  ]) {
    await page.goto(`#/${path}`);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
});

test('a stamp that Skip stop earns is announced once, and History names the stop’s ride', async ({
  page,
}) => {
  const [first] = rideResults(MONDAY);
  await importBackup(page, backupOf({ results: [first] }));
  await page.goto('#/ride');
  for (const { name } of riders.filter(({ id }) => id !== first.game)) {
    await expect(page.locator('[aria-current=step]')).toContainText(name);
    await skip(page);
  }
  const name = t('stamp.first');
  const news = page.getByText(t('stamps.new', { name }));
  await expect(page.getByRole('status').filter({ has: news })).toBeVisible();

  await page.goto(`#/progress/${first.game}`);
  const row = page.getByRole('listitem');
  await expect(row).toContainText(t('round.ride', { number: rideNumber(MONDAY) }));
  await row.getByRole('button').tap();
  await expect(dialog(page)).toContainText(t('delete.stamp', { name }));

  await page.goto('#/ride');
  await expect(page.getByText(t('streak.days', { days: 1 }))).toBeVisible();
  await expect(news).toBeHidden();
});
