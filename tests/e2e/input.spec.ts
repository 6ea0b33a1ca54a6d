// The input layer, through the boards and dialogs that stand on it.
import { centreOf, doubleTap, gesture, twoThumbs } from '../support/taps.ts';
import { button, cellContents, dialog, expect, stat, test } from '../support/test.ts';
import { flood } from './players/flood.ts';
import { pairs } from './players/pairs.ts';
import { recall } from './players/recall.ts';

const key = (page, name) => centreOf(button(page, name));
const slots = (page) => page.getByRole('img', { name: /^Your answer/ });

/** Recall, with two empty slots. */
async function openKeypad(page) {
  await page.goto(`#/recall/deal/1/${recall.link}`);
  await recall.ready(page);
  await recall.move(page);
  await button(page, 'Next').tap();
  await button(page, 'Ready').tap();
}

test('touches that overlap all count, in the order pressed', async ({ page }) => {
  await openKeypad(page);
  const [four, six] = [await key(page, '4'), await key(page, '6')];
  for (const lifts of [
    [0, 1],
    [1, 0],
  ]) {
    await twoThumbs(page, four, six, lifts);
    await expect(slots(page)).toHaveAccessibleName(/4, 6$/);
    await doubleTap(page, await key(page, 'Delete'));
    await expect(slots(page)).toHaveAccessibleName(/empty$/);
  }
});

test('arrow keys and Enter work on a new board at once', async ({ page }) => {
  await page.goto(`#/pairs/deal/1/${pairs.link}`);
  await expect(page.getByRole('grid')).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  expect((await cellContents(page))[4]).not.toBe('hidden');
});
