import { centreOf, doubleTap } from '../support/taps.ts';
import { button, expect, stat, test } from '../support/test.ts';
import { flood } from './players/flood.ts';
import { players } from './players/index.ts';

for (const [screen, way] of [
  ['a menu', ['Pause']],
  ['Home', ['Pause', 'All games']],
]) {
  test(`a double tap on ${screen} spends no move on the board that follows`, async ({ page }) => {
    await page.setViewportSize({ width: 568, height: 320 });
    await page.goto(`#/flood/deal/1/${flood.largest}`);
    for (const name of way) await page.getByText(name, { exact: true }).tap();
    await expect(page).toHaveTitle(screen === 'Home' ? 'Fivestop' : /^Flood/);
    const point = await centreOf(page.getByRole('button', { name: /^Continue/ }).first());
    await doubleTap(page, point, () => flood.ready(page));
    await expect(stat(page, 'moves')).toHaveText('0');
    await page.touchscreen.tap(point.x, point.y);
    await expect(stat(page, 'moves')).toHaveText('1');
  });
}

for (const { id, name, largest } of players) {
  test(`${name}: the menu comes to rest, with a paused round too`, async ({ page }) => {
    await page.goto(`#/${id}/deal/1/${largest}`);
    await button(page, 'Pause').tap();
    await expect(button(page, 'Quit game')).toBeVisible();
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
