import { dumpDatabase } from '../support/dump.ts';
import { t } from '../support/messages.ts';
import { test } from '../support/phones.ts';
import { button, cellContents, dialog, expect, stat } from '../support/test.ts';
import { flood } from './players/flood.ts';
import { players } from './players/index.ts';

test.use({ timezoneId: 'Europe/London' });

const daily = (page) => button(page, t('menu.daily'));

async function openDaily(page) {
  await page.goto('#/flood');
  await expect(daily(page)).not.toContainText(t('menu.dailyDone'));
  await daily(page).tap();
}

async function finishFlood(page) {
  await flood.ready(page);
  await flood.finish(page, 'touch');
  await page.goto('#/');
}

test('two phones in different time zones get the same five deals for a date', async ({
  page,
  otherPhone,
}) => {
  const other = await otherPhone({ timezoneId: 'Pacific/Auckland', locale: 'sv-SE' });
  await page.clock.setFixedTime('2027-03-09T23:00Z');
  await other.clock.setFixedTime('2027-03-08T12:00Z');

  const [here, there] = await Promise.all(
    [page, other].map(async (one) => {
      for (const { id } of players) {
        await one.goto(`#/${id}/daily`);
        await expect(one).toHaveURL(RegExp(`${id}/daily/2027-03-09$`));
      }
      const rounds = (await dumpDatabase(one)).stores.rounds.records;
      return Object.fromEntries(rounds.map(({ game, variant, deal }) => [game, { variant, deal }]));
    }),
  );
  expect(there).toEqual(here);
  expect(players.map(({ id }) => here[id].variant)).toEqual([
    '12',
    'intermediate',
    '6',
    'fresh',
    'swarm',
  ]);
});

test('a daily begun before midnight counts for its own date, and the streak goes on', async ({
  page,
}) => {
  // The clocks go forward on the second night.
  await page.clock.setFixedTime('2027-03-26T23:58Z');
  await openDaily(page);
  await flood.ready(page);
  await flood.move(page);
  const position = await flood.position(page);

  await page.clock.setFixedTime('2027-03-27T00:05Z');
  await page.reload();
  await flood.ready(page);
  expect(await flood.position(page)).toEqual(position);
  await finishFlood(page);
  await expect(stat(page, 'streak')).toHaveText('1');
  await openDaily(page);
  await finishFlood(page);
  await page.goto('#/flood');
  await expect(daily(page)).toContainText(t('menu.dailyDone'));
  await page.goto('#/numbers');
  await expect(daily(page)).toContainText('27 Mar');
  await page.goto('#/');

  await page.clock.setFixedTime('2027-03-28T22:30Z');
  await page.reload();
  await expect(stat(page, 'streak')).toHaveText('2');
  // Monday is a travel day, and has been missed.
  await page.clock.setFixedTime('2027-03-30T08:00Z');
  await page.reload();
  await expect(page.getByText(/^Best: /)).toBeVisible();
  await expect(page.getByText(/^Streak: [1-9]/)).toBeHidden();
});

test('the calendar opens an earlier day, whose first try stands, and counts for today', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-03-01T09:00Z');
  const openYesterday = async () => {
    await page.goto('#/progress');
    await button(page, 'Previous month').tap();
    await button(page, '28 February 2027').tap();
  };
  const link = page.getByRole('link', { name: /^Flood/ }).first();
  await openYesterday();
  await link.tap();
  await flood.ready(page);
  await page.clock.setFixedTime('2027-03-01T09:10Z');
  for (let move = 0; !(await dialog(page).isVisible()); move++) {
    await page.keyboard.press(`${1 + (move % 2)}`);
  }
  await button(dialog(page), t('play.retry')).tap();
  await expect(stat(page, 'moves')).toHaveText('0');
  await page.clock.setFixedTime('2027-03-01T09:20Z');
  await finishFlood(page);

  await openYesterday();
  await expect(link).toContainText('Lost with');
  await expect(page.getByText(t('streak.days', { days: 1 }))).toBeVisible();
  await expect(
    page.getByRole('img', { name: t('streak.mark', { day: 'Monday', mark: 'played' }) }),
  ).toBeVisible();
  await page.goto('#/flood/daily/2027-03-02');
  await expect(page.getByRole('alert')).toContainText('not out yet');
});

test('own, daily and linked rounds never displace each other, and Home lists the last two', async ({
  page,
}) => {
  await page.goto('#/flood');
  await button(page, 'Start').tap();
  await flood.ready(page);
  const boards = new Map();
  for (const [path, cells] of [
    ['play', 64],
    ['daily', 144],
    [`deal/1/${flood.link}`, 16],
  ] as const) {
    await page.goto(`#/flood/${path}`);
    await expect(page.getByRole('gridcell')).toHaveCount(cells);
    await flood.move(page);
    boards.set(cells, await cellContents(page));
  }
  const shows = (cells) => expect.poll(() => cellContents(page)).toEqual(boards.get(cells));

  await page.goto('#/');
  await page.getByRole('button', { name: /^Resume Flood · Daily/ }).tap();
  await shows(144);
  await button(page, 'Pause').tap();
  await page.getByRole('button', { name: /^Continue Daily/ }).tap();
  await shows(144);

  await page.goto('#/');
  await page.getByRole('button', { name: /^Remove Flood, Daily/ }).tap();
  await button(dialog(page), 'Remove').tap();
  await expect(page.getByRole('button', { name: /^Resume/ })).toHaveCount(1);
  await page.getByRole('button', { name: /^Continue/ }).tap();
  await shows(16);
  await page.goto('#/flood/play');
  await shows(64);
});
