import type { Page } from '@playwright/test';
import { WIDTH } from '../../src/games/bugs/table.ts';
import { BUG_SIDE } from '../../src/games/bugs/view/sprites.ts';

/**
 * Notes what Tap Tap Bug draws from now on, in the page's `drawn`: how many pictures there have
 * been, and the last one's living bugs (oldest first, in table units), other sprites and words.
 * The page's `setWatching` turns that off and on.
 */
export const watchTable = (page: Page) =>
  page.evaluate(
    ([width, bugSide]) => {
      if (window.drawn) return;
      window.drawn = { pictures: 0, bugs: [], others: [], words: [] };
      const pen = CanvasRenderingContext2D.prototype;
      const { clearRect, setTransform, drawImage, fillText } = pen;
      let [x, y] = [0, 0];
      let unit = 1;
      const watching = {
        clearRect(...args) {
          unit = width / args[2];
          window.drawn = { pictures: window.drawn.pictures + 1, bugs: [], others: [], words: [] };
          clearRect.apply(this, args);
        },
        setTransform(...args) {
          if (this.canvas.isConnected) [x, y] = [args[4] * unit, args[5] * unit];
          setTransform.apply(this, args);
        },
        drawImage(...args) {
          if (args[3] === bugSide) window.drawn.bugs.push({ x, y });
          else window.drawn.others.push({ x, y, opacity: this.globalAlpha });
          drawImage.apply(this, args);
        },
        fillText(...args) {
          window.drawn.words.push(args[0]);
          fillText.apply(this, args);
        },
      };
      window.setWatching = (on) =>
        Object.assign(pen, on ? watching : { clearRect, setTransform, drawImage, fillText });
      window.setWatching(true);
    },
    [WIDTH, BUG_SIDE],
  );

export const drawn = (page: Page) => page.evaluate(() => window.drawn);

export const table = (page: Page) => page.getByRole('img', { name: /^Picnic table/ });

/** Returns what turns a place on the table into a point on the screen. */
export async function screenPoints(page: Page) {
  const box = await table(page).boundingBox();
  const scale = box.width / WIDTH;
  return ({ x, y }) => ({ x: box.x + x * scale, y: box.y + y * scale });
}
