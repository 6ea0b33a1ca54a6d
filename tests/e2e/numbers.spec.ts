import { after, legalMoves } from '../../src/games/numbers/model/puzzle.ts';
import { t } from '../support/messages.ts';
import { stations } from '../support/numbers-stations.ts';
import { centreOf, doubleTap } from '../support/taps.ts';
import {
  button,
  dialog,
  expect,
  radio,
  stat,
  status,
  test,
  untilHistoryFollows,
} from '../support/test.ts';
import { board, cell, keyMove, numbers, tapMove } from './players/numbers.ts';

/** Rows of 1s and 9s: the first eighteen pairs in order clear four rows, for 76 points. */
const RICH = '19'.repeat(18) + '2837465523';
const LONG = '55' + '1234'.repeat(749) + '55';

async function open(page, cells) {
  await page.goto(`#/numbers/deal/1/${cells}`);
  await numbers.ready(page);
}

/** Clears the two rows at the top, which must hold nothing but pairs in reading order, in one call. */
async function clearTwoRows(page) {
  await page.getByRole('grid').evaluate(async (grid) => {
    for (let taps = 0; taps < 18; taps++) {
      grid.querySelector('[role=gridcell]:not([aria-disabled], [aria-selected])').click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
}

const scroller = (page) => page.getByRole('grid').locator('../..');
const scrollTop = (page) => scroller(page).evaluate((element) => element.scrollTop);
const hinted = (page) => page.locator('[role=gridcell][aria-current]');
const expectBoard = (page, cells) => expect.poll(() => board(page)).toBe(cells);

test('following hints by touch wins a fresh deal, as an assisted result', async ({ page }) => {
  await page.goto('#/numbers');
  await radio(page, 'Beginner').check();
  await button(page, 'Start').tap();
  await numbers.ready(page);
  expect(await board(page)).toMatch(/^[1-9]{20}$/);
  // With no points to take, the first Hint costs only the third star.
  await expect(button(page, 'Hint')).toHaveAccessibleName('Hint, −1 star');

  while ((await stat(page, 'digits').textContent()) !== '0') {
    await button(page, 'Hint').tap();
    await expect(status(page)).toContainText('It leads to a win.');
    if ((await hinted(page).count()) === 0) await button(page, 'Generate').tap();
    else for (const index of [0, 1]) await hinted(page).nth(index).tap();
  }
  await expect(dialog(page)).toContainText(`${await stat(page, 'score').textContent()} point`);
  await expect(dialog(page)).toContainText(/assisted/i);
});

test('the keyboard alone wins a deal that needs Generate', async ({ page }) => {
  await open(page, '1234567891112');
  await numbers.finish(page, 'keyboard');
  await expect(stat(page, 'digits')).toHaveText('0');
});

test('a wrong second choice says why, and a cleared cell is inert', async ({ page }) => {
  await open(page, '1213055');
  await tapMove(page, [0, 1]);
  await expect(status(page)).toContainText('1 and 2 are not equal, and do not make 10.');
  await tapMove(page, [0, 2]);
  await expect(status(page)).toContainText('1 and 1 match, but a digit is in the way.');
  await expect(status(page)).toContainText('In the way: 2 at row 1, column 2.');
  await expect(cell(page, 4)).toHaveCSS('pointer-events', 'none');
  const isHit = (element, { x, y }) => element.contains(document.elementFromPoint(x, y));
  for (const slot of [3, 4]) {
    expect(await cell(page, slot).evaluate(isHit, await centreOf(cell(page, slot)))).toBe(
      slot === 3,
    );
  }
  await cell(page, 4).dispatchEvent('click');
  await expect(page.getByRole('gridcell', { selected: true })).toHaveCount(0);
});

test('every tool takes its cost, and no button moves', async ({ page }) => {
  await open(page, RICH);
  const tools = ['Generate', 'Hint', 'Undo', 'Remove fifth', 'Shuffle', 'Rewind'];
  const places = () => Promise.all(tools.map((name) => button(page, name).boundingBox()));
  const before = await places();
  for (const name of tools.slice(2)) await expect(button(page, name)).toBeDisabled();

  await clearTwoRows(page);
  await clearTwoRows(page);
  await expect(stat(page, 'score')).toHaveText('76');

  await button(page, 'Remove fifth, 15 points').tap();
  await expect(stat(page, 'score')).toHaveText('61');
  await expectBoard(page, '2837065520');

  await button(page, 'Hint, 3 points').tap();
  await button(page, 'Hint, free').tap();
  await expect(stat(page, 'score')).toHaveText('58');

  await tapMove(page, [0, 1]);
  await button(page, 'Undo, 7 points').tap();
  await expect(stat(page, 'score')).toHaveText('53');

  await button(page, 'Generate, free').tap();
  await expectBoard(page, '283706552028376552');
  await button(page, 'Undo, free').tap();
  await expect(stat(page, 'generates')).toHaveText('0');

  await button(page, 'Shuffle, 10 points').tap();
  await expect(stat(page, 'score')).toHaveText('43');
  expect(await board(page)).not.toBe('2837065520');

  await button(page, 'Rewind').tap();
  await button(dialog(page), 'Cancel').tap();
  await expect(stat(page, 'score')).toHaveText('43');
  await button(page, 'Rewind, 10 points').tap();
  await button(dialog(page), 'Rewind').tap();
  await expect(stat(page, 'score')).toHaveText('33');
  await expectBoard(page, '2837065520');
  await expect.poll(places).toEqual(before);
});

test('a reload brings back the board, score, hint, selection and Undo', async ({ page }) => {
  await open(page, RICH);
  await clearTwoRows(page);
  await page.keyboard.press('h');
  await expect(button(page, 'Hint, free')).toBeVisible();
  await cell(page, 3).tap();
  const position = await numbers.position(page);

  await page.reload();
  expect(await numbers.position(page)).toEqual(position);
  await expect(hinted(page)).toHaveCount(2);
  await expect(cell(page, 3)).toHaveAttribute('aria-selected', 'true');
  await button(page, 'Undo').tap();
  await expectBoard(page, '000000019' + RICH.slice(18));
  await expect(stat(page, 'score')).toHaveText('18');
});

test('a frozen link opens with the dialog', async ({ page }) => {
  await page.goto('#/numbers/deal/1/53415989616968345959');
  await expect(page.getByRole('dialog', { name: 'No pairs left' })).toContainText('cannot be won');
  await page.keyboard.press('Escape');
  await expect(status(page)).toContainText('No pairs left.');
  await untilHistoryFollows(page);
  await page.reload();
  await button(dialog(page), 'Quit').tap();
  await expect(button(page, 'Start')).toBeVisible();
});

test('a pair that freezes the board opens the dialog each time, and Rewind leads out', async ({
  page,
}) => {
  await open(page, '1112');
  const stuck = page.getByRole('dialog', { name: 'No pairs left' });
  await tapMove(page, [0, 1]);
  await button(stuck, 'Undo').tap();
  await expect(stuck).toBeHidden();

  await tapMove(page, [0, 1]);
  await button(stuck, 'Rewind').tap();
  await button(page.getByRole('dialog', { name: 'Rewind?' }), 'Rewind').tap();
  await expect(status(page)).toContainText('Went back 1 move. It can be won from here.');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('body')).not.toBeFocused();
  await numbers.finish(page, 'touch');
});

test('four Generates in a row bring an offer of help', async ({ page }) => {
  await open(page, '121');
  for (let turn = 0; turn < 4; turn++) {
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.keyboard.press('g');
  }
  await expect(button(dialog(page), 'Rewind')).toBeEnabled();
  await button(dialog(page), 'Hint').tap();
  await expect(hinted(page)).toHaveCount(2);
});

test('where no solution is found, the status says so and a hint shows a legal pair', async ({
  page,
}) => {
  // Too long to Generate, and frozen once its only pair has gone.
  await open(page, '33' + '12'.repeat(800));
  await expect(status(page)).toContainText('No solution found.');
  await button(page, 'Hint').tap();
  await expect(status(page)).toContainText('No solution found. You can pair 3 and 3.');
  await expect(hinted(page)).toHaveText(['3', '3']);
});

test.describe('without its worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a link is still played, and a failed hint costs nothing', async ({
    page,
    site,
    errors,
  }) => {
    errors.allow(/worker|ERR_/i);
    site.drop = (file) => /numbers-worker/.test(file);
    await open(page, '195537');
    await tapMove(page, [0, 1]);
    await button(page, 'Hint').tap();
    await expect(status(page)).toContainText('Check the connection.');
    await expect(stat(page, 'score')).toHaveText('2');

    site.drop = () => false;
    await button(page, 'Hint').tap();
    await expect(status(page)).toContainText('It leads to a win.');
  });
});

test('the scroll position holds when a row goes, and survives a pause', async ({ page }) => {
  await open(page, '1234'.repeat(90) + '000000055' + '123412341');
  await scroller(page).evaluate((element) => (element.scrollTop = element.scrollHeight));
  const top = await scrollTop(page);
  expect(top).toBeGreaterThan(500);
  await tapMove(page, [367, 368]);
  await expect(stat(page, 'score')).toHaveText('12');
  expect(Math.abs((await scrollTop(page)) - top)).toBeLessThan(2);

  await button(page, 'Pause').tap();
  await page.getByRole('button', { name: /^Continue/ }).tap();
  await numbers.ready(page);
  expect(Math.abs((await scrollTop(page)) - top)).toBeLessThan(2);
});

test('a board can be left while it is still scrolling', async ({ page }) => {
  await open(page, '1234'.repeat(90) + '55');
  await cell(page, 0).tap();
  await scroller(page).evaluate(function glide(element) {
    element.scrollTop = (element.scrollTop + 3) % 300;
    if (element.isConnected) requestAnimationFrame(() => glide(element));
  });
  await button(page, 'Pause').tap();
  await page.getByRole('button', { name: /^Continue/ }).tap();
  await numbers.ready(page);
  await expect(page.getByText('Something went wrong')).toBeHidden();
});

test('Share can be closed before the clipboard has refused', async ({ page }) => {
  await open(page, RICH);
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => new Promise((_, refuse) => (globalThis.refuse = refuse));
  });
  await button(page, t('play.share')).tap();
  await button(dialog(page), t('share.copy')).tap();
  await button(dialog(page), t('common.close')).tap();
  await expect(dialog(page)).toBeHidden();
  await page.evaluate(() => globalThis.refuse(new DOMException('', 'NotAllowedError')));
  await tapMove(page, [0, 1]);
  await expect(page.getByText('Something went wrong')).toBeHidden();
});

test('a board of 3,000 slots is played at both ends, and refuses Generate', async ({ page }) => {
  await open(page, LONG);
  await button(page, 'Generate').tap({ force: true });
  await expect(status(page)).toContainText('would pass 3,000 slots');

  await cell(page, 0).focus();
  await page.keyboard.press('Control+End');
  await expect(cell(page, 2999)).toBeFocused();
  await expect(cell(page, 2999)).toBeInViewport();
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(cell(page, 2990)).toBeAttached();

  await button(page, 'Hint').tap();
  await expect(hinted(page).first()).toBeInViewport({ ratio: 1 });
  await tapMove(page, [0, 1]);
  await scroller(page).evaluate((element) => (element.scrollTop = element.scrollHeight));
  await tapMove(page, [2998, 2999]);
  await expect(page.getByRole('dialog', { name: 'No pairs left' })).toBeVisible();
});

test('Hint on a frozen board costs nothing, and offers the ways out again', async ({ page }) => {
  await open(page, '551234');
  await tapMove(page, [0, 1]);
  await button(dialog(page), 'Close').tap();
  await button(page, 'Hint').tap();
  await expect(dialog(page)).toContainText('No pairs left');
  await expect(stat(page, 'score')).toHaveText('2');
});

test('a double tap Generates once, and pays for one Shuffle', async ({ page }) => {
  await open(page, RICH);
  await clearTwoRows(page);
  await doubleTap(page, await centreOf(button(page, t('numbers.shuffle'))));
  await doubleTap(page, await centreOf(button(page, t('numbers.generate'))));
  await expect(stat(page, 'digits')).toHaveText('56');
  await expect(stat(page, 'score')).toHaveText('28');
});

test('a greyed tool says why, and Generate lights up when no pair is left', async ({ page }) => {
  await open(page, '55123');
  const fill = () =>
    button(page, t('numbers.generate')).evaluate((one) => getComputedStyle(one).backgroundColor);
  const unlit = await fill();
  await button(page, t('numbers.rewind')).tap({ force: true });
  await expect(status(page)).toContainText(t('numbers.why.rewind'));

  await tapMove(page, [0, 1]);
  await expect(status(page)).toContainText(t('numbers.status.noPairs'));
  expect(await fill()).not.toBe(unlit);
  await expect(stat(page, 'score')).toHaveText('2');
});

test('Rewind shows the whole sum that it then takes', async ({ page }) => {
  await open(page, '19'.repeat(9) + '111255');
  await clearTwoRows(page);
  // The second of these pairs freezes the board, and only a search knows that the first did not.
  await tapMove(page, [4, 5]);
  await tapMove(page, [0, 1]);
  await button(dialog(page), 'Rewind, 12 points').tap();
  await expect(dialog(page)).toContainText(t('numbers.rewind.cost', { moves: 1, points: 12 }));
  await button(dialog(page), t('numbers.rewind')).tap();
  await expect(stat(page, 'score')).toHaveText('30');
});

test('a short board sits by the tools, and a split screen shows it all', async ({ page }) => {
  await open(page, '74227195865972114624');
  const last = await cell(page, 19).boundingBox();
  const tool = await button(page, t('numbers.fifth')).boundingBox();
  expect(tool.y - (last.y + last.height)).toBeLessThan(4 * last.height);

  await page.setViewportSize({ width: 360, height: 340 });
  for (const part of [cell(page, 0), cell(page, 19), button(page, t('play.undo'))]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  expect((await cell(page, 0).boundingBox()).width).toBeGreaterThanOrEqual(24);
});

test('after four Generates the round can be ended as a loss, which asks first', async ({
  page,
}) => {
  await open(page, '1923');
  await tapMove(page, 'generate');
  await tapMove(page, [0, 1]);
  for (let turn = 0; turn < 3; turn++) {
    await expect(button(page, t('numbers.resign'))).toHaveCount(0);
    await tapMove(page, 'generate');
  }
  await button(page, t('numbers.resign')).tap();
  await button(dialog(page), t('common.cancel')).tap();
  await button(page, t('numbers.resign')).tap();
  await expect(dialog(page)).toContainText(t('numbers.resign.cost', { left: 48 }));
  await button(dialog(page), t('numbers.resign')).tap();
  await expect(dialog(page)).toContainText(t('numbers.headline.lost', { left: 48 }));
  await expect(stat(page, 'stars')).toHaveText('0');
});

test('Review opens at the move that lost, and Play from here goes on from it', async ({ page }) => {
  await open(page, '551112');
  await tapMove(page, [0, 1]);
  await tapMove(page, [2, 3]);
  await button(dialog(page), t('numbers.resign')).tap();
  await button(
    page.getByRole('dialog', { name: t('numbers.resign.title') }),
    t('numbers.resign'),
  ).tap();
  await button(page, t('common.review')).tap();
  await expect(dialog(page)).toContainText('Move 2 of 2: pair 1 and 1');
  await expect(dialog(page)).toContainText(t('numbers.review.lost'));
  await button(dialog(page), t('numbers.review.showBetter')).tap();
  await expect(dialog(page)).toContainText(t('numbers.review.betterGenerate'));

  await button(dialog(page), t('numbers.review.playFrom')).tap();
  await expectBoard(page, '001112');
  await expect(page.getByText(t('numbers.figure.stars', { stars: 2 }))).toBeAttached();
  await numbers.finish(page, 'touch');
  await expect(dialog(page)).toContainText(/assisted/i);
});

test.describe('a station', () => {
  async function openStation(page, number) {
    await page.goto(`#/numbers/line/${number}`);
    await expectBoard(page, stations[number - 1].cells);
    return stations[number - 1];
  }

  /** Takes the first pair in sight until there is none. */
  async function blunder(page, puzzle) {
    for (let move; (move = legalMoves(puzzle)[0]); puzzle = after(puzzle, move)) {
      await tapMove(page, move);
    }
  }

  test('teaches by a sentence and a pointer that is on the next tap', async ({ page }) => {
    await openStation(page, 9);
    await expect(page.getByText(t('numbers.lesson.generate'))).toBeVisible();
    const pointer = page.locator('[data-pointer]');
    for (let tap = 0; tap < 5; tap++) {
      const { x, y } = await centreOf(pointer);
      await page.touchscreen.tap(x, y);
    }
    await expectBoard(page, '12000000012');
    await expect(pointer).toHaveCount(0);
  });

  test('with gems and diagonals earns three stars by keyboard alone', async ({ page }) => {
    const { line } = await openStation(page, 51);
    await expect(page.getByRole('gridcell', { name: /: \d, gem$/ })).toHaveCount(2);
    await expect(stat(page, 'score')).toHaveCount(0);
    await button(page, 'Rules').tap();
    await expect(page.getByText(t('numbers.help.diagonals'))).toBeVisible();
    await expect(page.getByText(t('numbers.help.gems', { pairs: 4 }))).toBeVisible();
    await page.goBack();
    for (const move of line) await keyMove(page, move);
    await expect(dialog(page)).toContainText(t('numbers.headline.gems'));
    await expect(stat(page, 'stars')).toHaveText('3');
  });

  test('offers Retry and Undo at a dead end, and an Undo leaves two stars', async ({ page }) => {
    const deal = await openStation(page, 11);
    await blunder(page, deal);
    await button(dialog(page), t('play.retry')).tap();
    await expectBoard(page, deal.cells);

    await blunder(page, deal);
    await button(dialog(page), t('play.undo')).tap();
    await page.reload();
    await numbers.ready(page);
    while ((await board(page)) !== deal.cells) await button(page, t('play.undo')).tap();
    for (const move of deal.line) await tapMove(page, move);
    await expect(stat(page, 'stars')).toHaveText('2');
  });

  test('has a Review that leads from one mark to the next', async ({ page }) => {
    const deal = await openStation(page, 11);
    for (let tries = 0; tries < 2; tries++) {
      await blunder(page, deal);
      await button(dialog(page), t('play.undo')).tap();
      while ((await board(page)) !== deal.cells) await page.keyboard.press('u');
    }
    for (const move of deal.line) await tapMove(page, move);
    await button(page, t('common.review')).tap();
    const slider = page.getByRole('slider');
    await expect(dialog(page)).toContainText(t('numbers.review.lost'));
    const first = await slider.inputValue();
    await button(dialog(page), t('numbers.review.nextMark')).tap();
    await expect(slider).not.toHaveValue(first);
    await expect(dialog(page)).toContainText(t('numbers.review.lost'));
  });

  test('with a Generate has large cells that fill its panel until then', async ({ page }) => {
    await openStation(page, 60);
    const tile = await cell(page, 2).boundingBox();
    const panel = await scroller(page).boundingBox();
    expect(tile.width).toBeGreaterThan(60);
    expect(panel.height).toBeLessThan(4.5 * tile.height);
    await expect(page.getByText(t('numbers.copies'))).toBeVisible();
    await tapMove(page, 'generate');
    for (const slot of [0, 44, 49]) await expect(cell(page, slot)).toBeInViewport({ ratio: 0.99 });
  });

  test('has hints that lead back out of a lost position, for one star', async ({ page }) => {
    const deal = await openStation(page, 24);
    await blunder(page, deal);
    await button(dialog(page), t('play.hint')).tap();
    await expect(status(page)).toContainText(/Hint: Undo \d+ moves/);
    while (/Hint: Undo/.test(await status(page).textContent())) {
      await button(page, t('play.undo')).tap();
    }
    while ((await stat(page, 'digits').textContent()) !== '0') {
      await page.keyboard.press('h');
      await expect(status(page)).toContainText('It leads to a win.');
      if ((await hinted(page).count()) === 0) await tapMove(page, 'generate');
      else for (const index of [0, 1]) await hinted(page).nth(index).tap();
    }
    await expect(stat(page, 'stars')).toHaveText('1');
  });
});
