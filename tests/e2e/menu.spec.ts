import { backupOf, importBackup } from '../support/history.ts';
import { t } from '../support/messages.ts';
import { startRound } from '../support/player.ts';
import { centreOf, doubleTap } from '../support/taps.ts';
import { button, dialog, expect, radio, stat, test } from '../support/test.ts';
import { flood } from './players/flood.ts';
import { players } from './players/index.ts';

for (const [screen, way] of [
  ['a menu', ['play.pause']],
  ['Home', ['play.pause', 'common.allGames']],
]) {
  test(`a double tap on ${screen} spends no move on the board that follows`, async ({ page }) => {
    await page.setViewportSize({ width: 568, height: 320 });
    await page.goto(`#/flood/deal/1/${flood.largest}`);
    await flood.move(page);
    for (const name of way) await button(page, t(name)).tap();
    await expect(page).toHaveTitle(screen === 'Home' ? 'Fivestop' : /^Flood/);
    const point = await centreOf(page.getByRole('button', { name: /^Continue/ }).first());
    await doubleTap(page, point, () => flood.ready(page));
    await expect(stat(page, 'moves')).toHaveText('1');
    await page.touchscreen.tap(point.x, point.y);
    await expect(stat(page, 'moves')).toHaveText('2');
  });
}

for (const player of players) {
  const { id, name, largest } = player;
  test(`${name}: the menu comes to rest, with a paused round too`, async ({ page }) => {
    await page.goto(`#/${id}/deal/1/${largest}`);
    await player.ready(page);
    await player.move(page);
    await button(page, t('play.pause')).tap();
    await expect(button(page, t('menu.quit'))).toBeVisible();
    const moving = () => document.getAnimations().some(({ playState }) => playState === 'running');
    await expect.poll(() => page.evaluate(moving)).toBe(false);
  });
}

test('a long press on the very edge of a button counts', async ({ page }) => {
  await page.goto(`#/flood/deal/1/${flood.link}`);
  for (const [name, moves] of [
    ['Plum', '1'],
    ['Undo', '0'],
  ]) {
    const { x, y, height } = await button(page, name).boundingBox();
    await page.mouse.click(Math.ceil(x), y + height / 2, { delay: 200 });
    await expect(stat(page, 'moves')).toHaveText(moves);
  }
});

test('the first Start never fails: names come filled in, and a missing level is offered', async ({
  page,
}) => {
  await page.goto('#/pairs');
  await button(page, t('play.start')).tap();
  await expect(page.getByRole('grid')).toBeVisible();

  await page.goto('#/bugs');
  await button(page, t('play.start')).tap();
  await dialog(page).getByRole('button').first().tap();
  await expect(page).toHaveURL(/bugs\/play$/);
});

test('Start asks before it replaces a paused game, unless that has no move', async ({ page }) => {
  await startRound(page, flood);
  await button(page, t('play.pause')).tap();
  await button(page, t('play.start')).tap();
  await flood.ready(page);
  await flood.move(page);
  await button(page, t('play.pause')).tap();
  await button(page, t('play.start')).tap();
  await expect(dialog(page)).toContainText(t('menu.replace.title'));
});

test('a menu shows the paused board as it stands, and leads to the daily', async ({ page }) => {
  const drawing = async () => {
    await button(page, t('play.pause')).tap();
    return page.locator('[data-preview]').innerHTML();
  };
  await page.goto(`#/flood/deal/1/${flood.link}`);
  await flood.move(page);
  const dealt = await drawing();
  await page.getByRole('button', { name: t('common.continue') }).tap();
  await flood.move(page);
  expect(await drawing()).not.toBe(dealt);

  await button(page, t('menu.daily')).tap();
  await expect(page).toHaveURL(/flood\/daily\/\d/);
});

test('a menu does not pass an assisted result off as the high score', async ({ page }) => {
  const result = {
    ...{ id: 'helped', game: 'bugs', variant: 'swarm', name: '', verdict: 'ended' },
    ...{
      facts: { score: 20, food: 0 },
      assisted: true,
      activeMs: 1000,
      finishedAt: Date.UTC(2027, 0),
    },
  };
  await importBackup(page, backupOf({ results: [result] }));
  await page.goto('#/bugs');
  await radio(page, t('bugs.swarm')).check();
  await expect(page.getByText(`${t('scores.bestAssisted')} 20 points`)).toBeVisible();
});

test('Start is in view on a small phone, however many options there are', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('#/pairs');
  await expect(button(page, t('play.start'))).toBeInViewport({ ratio: 1 });
});
