import type { Page } from '@playwright/test';
import { unpackBugs } from '../../src/games/bugs/board/painting/packing.ts';
import { WIDTH } from '../../src/games/bugs/model/table.ts';

/**
 * Notes what Tap Tap Bug gives its worker to paint from now on, in the page's `picture`, and counts the
 * page's `pictures`. `inkAt` shows what came of it.
 */
export const watchTable = (page: Page) =>
  page.evaluate((units) => {
    if ('pictures' in window) return;
    window.pictures = 0;
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order, transfer) {
      postMessage.call(this, order, transfer);
      // The small plates and the pictures in Rules are painted there too.
      if (order.picture?.units !== units) return;
      window.picture = order.picture;
      window.pictures++;
    };
  }, WIDTH);

/** The last picture's living bugs, oldest first, its foods, and its words and letters. */
export async function drawn(page: Page) {
  const { pictures, foods, marks, numbers } = await page.evaluate(() => {
    const { bugs = [], foods = [], marks = [] } = window.picture ?? {};
    return { pictures: window.pictures, foods, marks, numbers: [...bugs] };
  });
  const bugs = unpackBugs(numbers);
  return {
    pictures,
    bugs: bugs.map(({ x, y }) => ({ x, y })),
    creatures: bugs,
    foods,
    words: marks.flatMap(({ mark }) => mark.text ?? []),
    letters: bugs.flatMap(({ letter }) => letter ?? []),
  };
}

/** How opaque the canvas is at a place on the table, from 0 to 1. */
export const inkAt = (page: Page, { x, y }) =>
  page.evaluate(
    ([x, y, units]) => {
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      pen.drawImage(document.querySelector('[data-board] canvas'), -x, -y, units, units * 1.5);
      return pen.getImageData(0, 0, 1, 1).data[3] / 255;
    },
    [x, y, WIDTH],
  );

export const table = (page: Page) => page.getByRole('img').filter({ has: page.locator('canvas') });

/** Returns what turns a place on the table into a point on the screen. */
export async function screenPoints(page: Page) {
  const box = await table(page).boundingBox();
  const scale = box.width / WIDTH;
  return ({ x, y }) => ({ x: box.x + x * scale, y: box.y + y * scale });
}
