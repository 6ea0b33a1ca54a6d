import { centreOf, doubleTap } from '../support/taps.ts';
import { button, expect, stat, test } from '../support/test.ts';
import { flood } from './players/flood.ts';

test('a double tap on a menu spends no move on the board that follows', async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto(`#/flood/deal/1/${flood.largest}`);
  await button(page, 'Pause').tap();
  const point = await centreOf(page.getByRole('button', { name: /^Continue/ }));
  await doubleTap(page, point, () => flood.ready(page));
  await expect(stat(page, 'moves')).toHaveText('0');
  await page.touchscreen.tap(point.x, point.y);
  await expect(stat(page, 'moves')).toHaveText('1');
});
