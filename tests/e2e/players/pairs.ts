import { readCell } from '../../support/cells.ts';
import { t } from '../../support/messages.ts';
import type { Player } from '../../support/player.ts';
import { button, cellContents, expect, radio } from '../../support/test.ts';

export const tile = (page, index) => page.getByRole('gridcell').nth(index);

export const isHidden = (content) =>
  [t('pairs.cell.hidden'), t('pairs.cell.glimpsed'), t('pairs.cell.watched')].includes(content);

const isCleared = (content) => content === t('pairs.cell.cleared');

export const isFace = (content) => !isHidden(content) && !isCleared(content);

/** Walks the focus to a tile with the arrow keys, and presses Enter. */
async function pressTile(page, index) {
  const focused = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('[role=gridcell]')].indexOf(document.activeElement),
    );
  for (let tabs = 0; tabs < 30 && (await focused()) < 0; tabs++) await page.keyboard.press('Tab');
  const placeOf = async (cell) => readCell(await tile(page, cell).getAttribute('aria-label'));
  const [from, to] = [await placeOf(await focused()), await placeOf(index)];
  const down = to.row - from.row;
  for (let step = 0; step < Math.abs(down); step++) {
    await page.keyboard.press(down > 0 ? 'ArrowDown' : 'ArrowUp');
  }
  const right = index - (await focused());
  const across = Array(Math.abs(right)).fill(right > 0 ? 'ArrowRight' : 'ArrowLeft');
  for (const key of [...across, 'Enter']) await page.keyboard.press(key);
}

/** Adds the faces that are on show to `faces`, and returns what every cell holds. */
export async function memorise(page, faces) {
  const contents = await cellContents(page);
  for (const [index, content] of contents.entries()) if (isFace(content)) faces[index] = content;
  return contents;
}

/** Takes a glimpse one tile at a time, and returns the faces that it showed. */
export async function peekAtAll(page) {
  const faces = [];
  const glimpsed = (await cellContents(page)).filter((one) => one === t('pairs.cell.glimpsed'));
  for (const at of glimpsed.keys()) {
    await button(page, t(at ? 'pairs.nextTile' : 'pairs.oneByOne')).click();
    await memorise(page, faces);
  }
  await button(page, t('pairs.ready')).click();
  return faces;
}

/** The next tile for a memory of `faces`: a known match if there is one, or else a new tile. */
function choose(contents, faces, matchSize) {
  const down = [...contents.keys()].filter((index) => isHidden(contents[index]));
  const up = [...contents.keys()].filter((index) => isFace(contents[index]));
  const missed = up.some((index) => faces[index] !== faces[up[0]]);
  const [held, free] = missed ? [[], [...down, ...up]] : [up, down];
  const completes = (index) =>
    faces[index] &&
    held.every((one) => faces[one] === faces[index]) &&
    free.filter((one) => faces[one] === faces[index]).length >= matchSize - held.length;
  return free.find(completes) ?? free.find((index) => !faces[index]) ?? free[0];
}

/** Clears the board with a perfect memory. `wait` passes the time while the board is not ours. */
export async function clearBoard(
  page,
  { input = 'touch', faces = [], matchSize = 2, wait = () => page.waitForTimeout(100) } = {},
) {
  for (;;) {
    const contents = await memorise(page, faces);
    if (contents.every(isCleared)) return;
    const index = choose(contents, faces, matchSize);
    if (await tile(page, index).isDisabled()) await wait();
    else if (input === 'touch') await tile(page, index).tap();
    else await pressTile(page, index);
  }
}

/** Passes the finale on a clock that is stopped, and lets it run again. */
export async function skipToTicket(page) {
  await page.clock.runFor(3000);
  await page.clock.resume();
}

export const pairs: Player = {
  id: 'pairs',
  get name() {
    return t('pairs.name');
  },
  link: '4-123456',
  largest: '10-123456',

  async choose(page) {
    await radio(page, t('match.mode.solo')).check();
    await radio(page, t('common.size', { side: 4 })).check();
  },

  async ready(page) {
    await expect(page.getByRole('grid')).toBeVisible();
  },

  async move(page) {
    await tile(page, (await cellContents(page)).findIndex(isHidden)).tap();
    // A mismatch is no resting position: a reload hides it, as does a tap between the tiles.
    await page.getByRole('grid').dispatchEvent('click');
    const atRest = async () =>
      new Set((await cellContents(page)).filter(isFace)).size < 2 &&
      (await page.getByRole('gridcell', { disabled: false }).count()) > 0;
    await expect.poll(atRest).toBe(true);
  },

  async position(page) {
    return {
      tiles: await cellContents(page),
      figures: await page.locator('[data-stat]').allTextContents(),
    };
  },

  async finish(page, input) {
    const hasGlimpse = await button(page, t('pairs.oneByOne')).isVisible();
    const station = Number(/line\/(\d+)/.exec(page.url())?.[1]);
    const faces = hasGlimpse ? await peekAtAll(page) : [];
    await clearBoard(page, { input, faces, matchSize: station > 20 ? 3 : 2 });
    await expect(page.getByRole('dialog')).toBeVisible();
  },
};
