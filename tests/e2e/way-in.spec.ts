// What a newcomer meets, and what a year of play collects.
import { addDays } from '../../src/engine/calendar.ts';
import { backupOf, importBackup, pastResults, rideResults } from '../support/history.ts';
import { learnBasicRule } from '../support/player.ts';
import { MONDAY } from '../support/rides.ts';
import { button, dialog, expect, stat, test } from '../support/test.ts';
import { flood, play, readStat } from './players/flood.ts';
import { players } from './players/index.ts';

const THURSDAY = addDays(MONDAY, 3);
const named = (page, start) => page.getByRole('button', { name: new RegExp(`^${start}`) });

test.use({ timezoneId: 'UTC' });

test('First ride is station 1 of each game, and ends in a ticket and a streak of 1', async ({
  page,
}) => {
  await page.goto('./');
  await expect(named(page, 'Start ride')).toBeVisible();
  await named(page, 'First ride').tap();
  for (const player of players) {
    await expect(page).toHaveURL(new RegExp(`ride/first/${player.id}$`));
    await player.ready(page);
    await player.finish(page, 'touch');
    await button(dialog(page), player === players.at(-1) ? 'See ticket' : 'Next stop').tap();
  }
  await expect(page.getByRole('heading', { name: 'End of the line' })).toBeVisible();
  await page.goto('#/');
  await expect(stat(page, 'streak')).toHaveText('1');
  await expect(named(page, 'First ride')).toBeHidden();
  await expect(page.getByRole('link', { name: /^Flood/ })).toContainText('Station 2 of 60');
});

test('whoever has results is not offered First ride, and after the day’s ride Express leads', async ({
  page,
}) => {
  await page.clock.setFixedTime(`${MONDAY}T12:00Z`);
  await importBackup(page, backupOf({ results: rideResults(MONDAY) }));
  await page.goto('#/');
  await named(page, 'Express').tap();
  await expect(button(page, 'Start trip')).toBeVisible();
});

for (const { id, name } of players) {
  test(`${name}’s basic rule is learnt by doing, once, and at no cost to the stop`, async ({
    page,
  }) => {
    await page.clock.setFixedTime(`${THURSDAY}T12:00Z`);
    await page.goto(`#/ride/${THURSDAY}/${id}`);
    const step = button(page, 'Try it');
    await expect(step).toHaveAccessibleDescription(/^Try it: /);
    const figures = await page.locator('[data-stat]').allTextContents();
    await learnBasicRule(page);
    await page.reload();
    await expect(page.locator('[data-stat]')).toHaveText(figures);
    await expect(step).toBeHidden();
  });
}

test('a twist is introduced only after the basic rule', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-31T12:00Z');
  await page.goto('#/ride/2026-12-31/numbers');
  const [step, twist] = [button(page, 'Try it'), page.getByText('also run diagonally')];
  await expect(step).toBeVisible();
  await expect(twist).toBeHidden();
  await learnBasicRule(page);
  await expect(twist).toBeVisible();
});

test('a lost stop offers a practice try, which does not count', async ({ page }) => {
  await page.clock.setFixedTime(`${MONDAY}T12:00Z`);
  await page.goto(`#/ride/${MONDAY}/flood`);
  await flood.ready(page);
  const open = await page
    .getByRole('group')
    .getByRole('button')
    .evaluateAll((keys) =>
      keys.flatMap((key, colour) => (key.ariaDisabled === 'true' ? [] : colour)),
    );
  await play(
    page,
    Array.from({ length: await readStat(page, 'par') }, (_, move) => open[move % 2]),
  );
  await button(dialog(page), 'Practice try').tap();
  await expect(page.getByText('this try does not count')).toBeVisible();
  await flood.finish(page, 'touch');
  await page.goto('#/');
  await expect(page.getByRole('link', { name: /Flood, no stars/ })).toBeVisible();
});

test('a menu leads to Express, and folds its seldom-changed options away', async ({ page }) => {
  await page.goto('#/recall');
  await expect(page.getByRole('radio', { name: 'Relaxed' })).toBeHidden();
  await page.getByText('Pace: Standard').tap();
  await page.getByRole('radio', { name: 'Relaxed' }).check();
  await expect(page.getByText('Pace: Relaxed')).toBeVisible();
  await button(page, 'Express').tap();
  await expect(stat(page, 'difficulty')).toBeVisible();
});

test('the end of a ride paints the day’s piece, and says what tomorrow brings', async ({
  page,
}) => {
  await page.clock.setFixedTime(`${MONDAY}T12:00Z`);
  await importBackup(
    page,
    backupOf({ results: [MONDAY, addDays(MONDAY, -1)].flatMap(rideResults) }),
  );
  await page.goto('#/ride');
  await page
    .getByRole('link', { name: /You painted the sky.*tomorrow to paint the horizon/ })
    .tap();
  await expect(named(page, 'January 2027')).toContainText('2 of 12 painted');
});

test('past results fill the album, and earn liveries, stamps and a picture to share', async ({
  page,
}) => {
  await page.clock.setFixedTime(`${MONDAY}T12:00Z`);
  const results = pastResults(380, Date.parse(`${MONDAY}T08:00Z`)).filter(
    ({ game }) => game === 'flood',
  );
  await importBackup(page, backupOf({ results }));
  await page.goto('#/progress/postcards');
  await expect(page.getByRole('button', { name: /Postcard finished/ })).toHaveCount(12);
  await named(page, 'March 2026').tap();
  await expect(dialog(page).locator('canvas')).toHaveAttribute('width', /\d{4}/);
  await expect(async () => {
    const saved = page.waitForEvent('download', { timeout: 2000 });
    await dialog(page)
      .getByRole('button', { name: /^Share/ })
      .tap();
    expect((await saved).suggestedFilename()).toMatch(/2026-03\.png$/);
  }).toPass();

  await page.goto('#/progress/liveries');
  await page.getByRole('radio', { name: /^Sunrise/ }).check();
  await expect(page.getByRole('radio', { name: /^Gold/ })).toBeDisabled();
  await page.reload();
  await expect(page.getByRole('radio', { name: /^Sunrise/ })).toBeChecked();
});
