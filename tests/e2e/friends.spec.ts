import { dumpDatabase } from '../support/dump.ts';
import { winWithHints } from '../support/express.ts';
import { follow, linkFrom, passThePhone } from '../support/friends.ts';
import { backupOf, exportBackup, importBackup, rideResults } from '../support/history.ts';
import { speak, t } from '../support/messages.ts';
import { test } from '../support/phones.ts';
import { MONDAY } from '../support/rides.ts';
import { button, cellContents, dialog, expect, stat } from '../support/test.ts';
import { flood } from './players/flood.ts';
import { players } from './players/index.ts';

const DEAL = `#/flood/deal/1/${flood.link}`;
const race = (page) => page.getByRole('progressbar', { name: /^Race/ });
const slider = (page) => page.getByRole('slider');

test.afterEach(() => speak('en'));

/** Wins the Flood board on the screen, after thinking for so many seconds. */
async function win(page, seconds = 0) {
  await flood.ready(page);
  if (seconds) await page.clock.fastForward(seconds * 1000);
  await flood.finish(page, 'touch');
}

test('at a station, the result that was sent is the one that is compared, on both phones', async ({
  page,
  otherPhone,
}) => {
  const bo = await otherPhone();
  for (const one of [page, bo]) await one.clock.install();
  await page.goto('#/flood/line/4');
  await win(page, 30);
  const sent = await linkFrom(page, 'Share', 'Ada');
  await follow(bo, sent);
  await win(bo, 90);
  await expect(dialog(bo)).toContainText(
    /Ada.*checked.*They are ahead on time.*0 won, 0 level, 1 lost/s,
  );

  const answer = await linkFrom(bo, 'Share back', 'Bo');
  for (const link of [answer, answer, sent]) {
    await follow(page, link);
    await expect(dialog(page)).toContainText(
      /You are ahead on time.*Against Bo: 1 won, 0 level, 0 lost/s,
    );
    await expect(dialog(page)).not.toContainText('Ada');
  }
});

test('two who have each played and sent a deal get one verdict, each in their language', async ({
  page,
  otherPhone,
}) => {
  const bo = await otherPhone({ locale: 'de' });
  await page.goto(DEAL);
  await win(page);
  const adas = await linkFrom(page, 'Share', 'Ada');
  speak('de');
  await bo.goto(DEAL);
  await winWithHints(bo);
  const bos = await linkFrom(bo, t('play.share'), 'Bo');
  await follow(bo, adas);
  await expect(dialog(bo)).toContainText(
    t('versus.tally', { name: 'Ada', ahead: 0, level: 0, behind: 1 }),
  );
  await expect(dialog(bo)).toContainText(t('versus.checked'));
  await follow(page, bos);
  await expect(dialog(page)).toContainText('Against Bo: 1 won, 0 level, 0 lost');
});

for (const player of players) {
  test(`a ${player.name} station comes checked, and both rounds can be watched`, async ({
    page,
    otherPhone,
  }) => {
    await page.goto(`#/${player.id}/line/2`);
    await player.ready(page);
    await player.finish(page, 'touch');
    const figures = await page.locator('main [data-stat]').allTextContents();
    const bo = await otherPhone();
    await bo.goto(await linkFrom(page, 'Share', 'Ada'));
    await expect(bo.getByText(/To beat: Ada.*checked/)).toBeVisible();
    await player.ready(bo);
    await player.finish(bo, 'touch');

    await button(dialog(bo), 'Watch').tap();
    await expect(slider(bo)).not.toHaveValue('0');
    await slider(bo).press('End');
    await expect(bo.locator('main [data-stat]')).toHaveText(figures);
    await bo.getByRole('combobox').selectOption('You');
    await button(bo, 'Speed').tap();
    await expect(button(bo, 'Speed')).toHaveText('2×');
    await button(bo, 'See ticket').tap();
    await expect(button(dialog(bo), 'Share back')).toBeVisible();
  });
}

test('Watch shows where two games parted', async ({ page, otherPhone }) => {
  await page.goto(DEAL);
  await win(page);
  const bo = await otherPhone();
  await bo.goto(await linkFrom(page, 'Share', 'Ada'));
  await flood.ready(bo);
  await flood.move(bo);
  await flood.move(bo);
  await button(bo, 'Undo').tap();
  await win(bo);
  await button(dialog(bo), 'Watch').tap();
  await button(bo, 'The games parted at move 3').tap();
  await expect(stat(bo, 'moves')).toHaveText('3');
  await expect(button(bo, 'Play')).toBeVisible();
});

test('a friend’s marker goes at their pace, holds in a pause, and can be hidden', async ({
  page,
  otherPhone,
}) => {
  const bo = await otherPhone();
  for (const one of [page, bo]) await one.clock.install();
  await page.goto(DEAL);
  await win(page, 600);
  await bo.goto(await linkFrom(page, 'Share', 'Ada'));
  await expect(race(bo)).toHaveAttribute('aria-valuenow', '0');
  await button(bo, 'Pause').tap();
  await bo.clock.fastForward(900_000);
  await bo.getByRole('button', { name: /^Continue/ }).tap();
  await expect(race(bo)).toHaveAttribute('aria-valuenow', '0');
  await bo.clock.fastForward(900_000);
  await expect(race(bo)).toHaveAttribute('aria-valuenow', '5');
  await button(bo, 'Race').tap();
  await expect(race(bo)).toBeHidden();
});

test('a result that contradicts its moves or its deal gets a notice, and counts for nothing', async ({
  page,
  otherPhone,
}) => {
  await page.goto(DEAL);
  await win(page);
  const honest = await linkFrom(page, 'Share', 'Ada');
  const bo = await otherPhone();
  for (const [link, cause] of [
    [honest.replace('moves=7', 'moves=6'), 'not what their moves give'],
    [`${honest.split('?')[0]}?from=Al&result=won&moves=99&best=99&left=0&ms=5`, 'not possible'],
  ]) {
    await follow(bo, link);
    await expect(bo.getByText(cause)).toBeVisible();
    await expect(bo.getByText('To beat')).toBeHidden();
  }
  await win(bo);
  await expect(button(dialog(bo), 'Share')).toBeVisible();
  expect((await dumpDatabase(bo)).stores.friends.records).toEqual([]);
});

test('a stop and an Express puzzle come checked too', async ({ page, otherPhone }) => {
  const bo = await otherPhone();
  await page.goto('#/ride/2026-12-07/flood');
  await win(page);
  await button(dialog(page), 'Share').tap();
  await bo.goto(await linkFrom(page, 'Challenge on this stop', 'Ada'));
  await win(bo);
  await expect(dialog(bo)).toContainText(/Ada.*checked/s);
  await follow(page, await linkFrom(bo, 'Share back', 'Bo'));
  await expect(dialog(page)).toContainText(/Bo.*checked/s);

  await page.goto('#/flood/express');
  await winWithHints(page);
  await follow(bo, await linkFrom(page, 'Share'));
  await expect(bo.getByText(/To beat: Ada.*assisted, checked/)).toBeVisible();
});

test('a guest plays the same deal, move by move, and touches nothing of the owner’s', async ({
  page,
}) => {
  await page.goto('#/flood/express');
  await flood.ready(page);
  const dealt = await cellContents(page);
  await winWithHints(page);
  const ticket = page.url();
  await expect(button(dialog(page), 'Next puzzle')).toBeVisible();
  const owners = async () => {
    const { results, ratings, days } = (await dumpDatabase(page)).stores;
    return [results.records.map((one) => ({ ...one, challenges: [] })), ratings, days];
  };
  const before = await owners();

  await passThePhone(page, 'Cy');
  await expect.poll(() => cellContents(page)).toEqual(dealt);
  await page.reload();
  await expect(page.getByText('Cy is playing as a guest')).toBeVisible();
  await winWithHints(page);
  await expect(dialog(page)).toContainText(/You.*Cy.*checked/s);
  expect(page.url()).toBe(ticket);
  expect(await owners()).toEqual(before);
});

test.describe('the week', () => {
  test.use({ timezoneId: 'UTC' });
  const at = (page) => page.clock.setFixedTime(`${MONDAY}T12:00Z`);
  const withRides = async (page, ...dates) => {
    await at(page);
    await importBackup(page, backupOf({ results: dates.flatMap(rideResults) }));
    await page.goto('#/friends');
  };
  const rows = (page) => page.getByRole('table').getByRole('row');

  test('goes there and back, and a friend is known by their id and not their name', async ({
    page,
    otherPhone,
  }) => {
    const bo = await otherPhone({ timezoneId: 'UTC' });
    await withRides(page, MONDAY, '2027-01-01');
    await withRides(bo, MONDAY);
    const own = await linkFrom(page, 'Send my week', 'Ada');
    await follow(bo, own);
    await expect(bo.getByText('You are level with Ada')).toBeVisible();
    // Unnamed, and with the very same stars.
    await follow(page, await linkFrom(bo, 'Share', ''));
    await expect(page.getByText('You are level with Sender')).toBeVisible();
    await follow(page, await linkFrom(bo, 'Share', 'Bo'));
    await expect(page.getByText('You are level with Bo')).toBeVisible();
    await linkFrom(page, 'Share', 'Adelaide');
    await follow(page, own);

    await page.getByRole('link', { name: 'The week’s table' }).tap();
    await expect(rows(page)).toHaveText([
      /Place/,
      /^1\s*You/,
      /^2\s*Bo\s*As of today\s*0 won, 1 level/,
    ]);
    await bo.goto('#/');
    await expect(bo.getByRole('link', { name: /^Friends/ })).toContainText('2nd of 2');

    await rows(page).getByRole('button').tap();
    await dialog(page).getByRole('textbox').fill('Boris');
    await button(dialog(page), 'Rename').tap();
    await page.getByRole('button', { name: /^Boris/ }).tap();
    await button(dialog(page), 'Remove').tap();
    await expect(dialog(page)).toContainText('Boris leaves your table');
    await button(dialog(page), 'Remove').tap();
    await expect(rows(page)).toHaveCount(2);
  });

  test('has an id that goes with a backup, and that Erase everything makes anew', async ({
    page,
    otherPhone,
  }) => {
    const idOf = async (one) => {
      await one.goto('#/friends');
      return /id=(\w+)/.exec(await linkFrom(one, 'Send my week'))[1];
    };
    await withRides(page, MONDAY);
    const id = await idOf(page);
    await page.goto('#/settings');
    const restored = await otherPhone();
    await at(restored);
    await importBackup(restored, await exportBackup(page));
    expect(await idOf(restored)).toBe(id);
    await button(page, 'Erase everything').tap();
    await button(dialog(page), 'Erase everything').tap();
    await expect.poll(async () => (await dumpDatabase(page)).stores.results.records).toEqual([]);
    expect(await idOf(page)).not.toBe(id);
  });
});
