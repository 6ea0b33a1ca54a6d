import type { Player } from '../../support/player.ts';
import { cellContents, expect, radio } from '../../support/test.ts';

export const tile = (page, index) => page.getByRole('gridcell').nth(index);

export const isFace = (content) => content !== 'hidden' && content !== 'cleared';

/** Walks the focus to a tile with Tab and the arrow keys, and presses Enter. */
async function pressTile(page, index, side) {
  const focused = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('[role=gridcell]')].indexOf(document.activeElement),
    );
  for (let tabs = 0; tabs < 30 && (await focused()) < 0; tabs++) await page.keyboard.press('Tab');
  const from = await focused();
  const down = Math.floor(index / side) - Math.floor(from / side);
  const right = (index % side) - (from % side);
  const keys = [
    ...Array(Math.abs(down)).fill(down > 0 ? 'ArrowDown' : 'ArrowUp'),
    ...Array(Math.abs(right)).fill(right > 0 ? 'ArrowRight' : 'ArrowLeft'),
  ];
  for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
}

/** The next tile for a memory of `faces`: a known match if there is one, or else a new tile. */
function choose(contents, faces) {
  const down = [...contents.keys()].filter((index) => contents[index] === 'hidden');
  const up = [...contents.keys()].filter((index) => isFace(contents[index]));
  const wanted = up.length === 1 ? up : down;
  const matches = (index) =>
    faces[index] && wanted.some((one) => one !== index && faces[one] === faces[index]);
  return down.find(matches) ?? down.find((index) => !faces[index]) ?? down[0] ?? up[0];
}

export const pairs: Player = {
  id: 'pairs',
  name: 'Pairs',
  link: '4-123456',
  largest: '10-123456',

  async choose(page) {
    await radio(page, 'Solo').check();
    await radio(page, '4×4').check();
  },

  async ready(page) {
    await expect(page.getByRole('grid')).toBeVisible();
  },

  async move(page) {
    const before = await cellContents(page);
    const index = before.indexOf('hidden');
    await tile(page, index).tap();
    // A mismatch is no resting position: a reload hides it, as its timer does.
    await expect.poll(async () => (await cellContents(page)).filter(isFace).length).toBeLessThan(2);
  },

  async position(page) {
    return {
      tiles: await cellContents(page),
      figures: await page.locator('[data-stat]').allTextContents(),
    };
  },

  async finish(page, input) {
    const faces = [];
    for (;;) {
      const contents = await cellContents(page);
      if (contents.every((content) => content === 'cleared')) break;
      for (const [index, content] of contents.entries())
        if (isFace(content)) faces[index] = content;
      const index = choose(contents, faces);
      if (input === 'touch') await tile(page, index).tap();
      else await pressTile(page, index, Math.sqrt(contents.length));
    }
    await expect(page.getByRole('dialog')).toBeVisible();
  },
};
