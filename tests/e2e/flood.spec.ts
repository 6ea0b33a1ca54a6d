import { colourName, palette } from '../../src/games/flood/board/palette.ts';
import { solve } from '../../src/games/flood/solver/solve.ts';
import { violations } from '../support/axe.ts';
import { t } from '../support/messages.ts';
import { cellColours } from '../support/pixels.ts';
import { centreOf, doubleTap, twoThumbs } from '../support/taps.ts';
import {
  button,
  cellContents,
  dialog,
  expect,
  radio,
  stat,
  status,
  test,
} from '../support/test.ts';
import { colourButton, flood, play, readBoard, readStat } from './players/flood.ts';

/** Five stripes: the best is Yellow, Green, Sky, Violet, and par is five moves. */
const STRIPES = '0000011111222223333344444';

async function open(page, board) {
  await page.goto(`#/flood/deal/1/${board}`);
  await flood.ready(page);
}

const cell = (page, row, column) =>
  page.getByRole('gridcell', { name: `Row ${row}, column ${column}:` });

async function openReview(page) {
  await button(dialog(page), 'Review').tap();
  return page.getByRole('dialog', { name: 'Review' });
}

test('each cell is drawn in the colour that it names, after moves and after undos', async ({
  page,
}) => {
  await open(page, flood.largest);
  const moves = solve(flood.largest).slice(0, 8).map(colourName);
  for (const presses of [[], moves, ['Undo'], ['Undo', 'Undo', 'Undo'], [moves[4]]]) {
    for (const name of presses) await button(page, name).tap();
    const named = [...(await readBoard(page))].map((colour) => palette[colour].fill);
    // Beside the symbol.
    expect(await cellColours(page, 0.22, 0.3)).toEqual(named);
  }
});

test('each size deals a board whose par is its optimum plus the allowance', async ({ page }) => {
  await page.goto('#/flood');
  for (const [spare, side] of [4, 6, 8, 12, 14].entries()) {
    await radio(page, `${side}×${side}`).check();
    await button(page, 'Start').tap();
    await flood.ready(page);
    const board = await readBoard(page);
    const best = solve(board).length;
    expect(board).toHaveLength(side * side);
    expect([await readStat(page, 'best'), await readStat(page, 'par')]).toEqual([
      best,
      best + spare,
    ]);
    await button(page, 'Quit').tap();
  }
});

test('a button, a cell and a key each choose a colour; the current one is inert', async ({
  page,
}) => {
  await open(page, STRIPES);
  await expect(button(page, 'Pink')).toBeDisabled();
  await button(page, 'Pink').dispatchEvent('click');
  await cell(page, 1, 3).dispatchEvent('click');
  await page.keyboard.press('1');
  await expect(stat(page, 'moves')).toHaveText('0');

  await button(page, 'Yellow').tap();
  await expect(status(page)).toContainText('Yellow took 5 cells. 4 moves left.');
  await expect(status(page)).toContainText(
    'You hold 10 of 25 cells, in Yellow. Green takes 5 of 5.',
  );
  await cell(page, 3, 2).tap();
  await page.keyboard.press('4');
  await expect(stat(page, 'moves')).toHaveText('3');
  expect(await cellContents(page)).toEqual([
    ...Array(20).fill('Sky, yours'),
    ...Array(5).fill('Violet'),
  ]);
});

test('arrows and Enter play the board, which keeps the focus', async ({ page }) => {
  await open(page, STRIPES);
  await cell(page, 1, 1).focus();
  for (let row = 2; row <= 5; row++) {
    await expect(cell(page, row - 1, 1)).toBeFocused();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
  }
  await expect(dialog(page)).toContainText('4 moves, perfect');
});

test('a perfect game is celebrated and ranked', async ({ page }) => {
  await page.goto('#/flood');
  await flood.choose(page);
  await button(page, 'Start').tap();
  await flood.ready(page);
  const best = await readStat(page, 'best');
  await flood.finish(page, 'touch');
  await expect(dialog(page).getByRole('heading')).toContainText('Perfect');
  await dialog(page).getByLabel('Name').fill('Ada');
  await button(page, 'Save score').tap();
  await expect(page.getByRole('main')).toContainText(
    new RegExp(`Ada.*${best} moves, perfect`, 's'),
  );
});

test('a win on the last move counts, and closing it opens the menu', async ({ page }) => {
  await open(page, STRIPES);
  await play(page, [5, 1, 2, 3, 4]);
  await expect(dialog(page)).toContainText('5 moves, 1 over best');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Start')).toBeVisible();
});

test('a hint counts the undos that bring par within reach, then names a move', async ({ page }) => {
  await open(page, STRIPES);
  await play(page, [5, 0, 5]);
  await page.keyboard.press('h');
  await expect(status(page)).toContainText('Par is out of reach. Undo 2 moves');
  await page.keyboard.press('u');
  await button(page, 'Undo').tap();
  await expect(status(page)).toContainText('Hint: play Yellow.');
  await page.reload();
  await expect(status(page)).toContainText('Hint: play Yellow.');
  await play(page, [1]);
  await button(page, 'Hint').tap();
  await expect(status(page)).toContainText('Hint: play Green.');
  await play(page, [2, 3, 4]);
  await expect(dialog(page)).toContainText('assisted');
});

test('a loss is final, and its review shows each costly move and a best solution', async ({
  page,
}) => {
  await open(page, STRIPES);
  await play(page, [1, 5, 0, 2, 3]);
  await expect(dialog(page)).toContainText('Lost with 5 cells left');
  await page.keyboard.press('u');
  await expect(stat(page, 'moves')).toHaveText('5');

  const review = await openReview(page);
  const words = review.getByRole('status');
  await expect(words).toContainText('You lost 2 moves');
  await button(review, 'Next move').tap();
  await expect(words).toContainText('Move 2: Plum cost a move. Green was better.');
  await expect(words).toContainText('It removes Green from the board.');
  await review.getByRole('slider').fill('5');
  await expect(words).toContainText('Out of moves, with 5 cells left.');
  await button(review, 'Previous move').tap();
  await expect(words).toContainText('Move 5: Sky took 5 cells.');
  await button(review, 'Best solution').tap();
  await expect(words).toContainText('Flooded in 4 moves.');
  await expect(button(review, 'Play')).toBeVisible();
});

test('Play from here goes on from that move as an assisted try, and Retry from the start', async ({
  page,
}) => {
  await open(page, STRIPES);
  await play(page, [1, 5, 0, 2, 3]);
  await button(dialog(page), t('play.retry')).tap();
  await expect(stat(page, 'moves')).toHaveText('0');
  await play(page, [1, 2, 5, 0, 3]);

  const review = await openReview(page);
  const playFrom = button(review, t('flood.review.playFrom'));
  await review.getByRole('slider').fill('5');
  await expect(playFrom).toBeDisabled();
  await review.getByRole('slider').fill('2');
  await playFrom.tap();
  await expect(stat(page, 'moves')).toHaveText('2');
  expect(await readBoard(page)).toBe('2'.repeat(15) + '3333344444');
  await play(page, [3, 4]);
  await expect(dialog(page)).toContainText('assisted');
  await expect(stat(page, 'stars')).toHaveText('2');
});

test('a double tap on a colour or a cell is one move, and two thumbs are two', async ({ page }) => {
  await open(page, STRIPES);
  await doubleTap(page, await centreOf(colourButton(page, 1)));
  await doubleTap(page, await centreOf(cell(page, 3, 3)));
  await expect(stat(page, 'moves')).toHaveText('2');
  const [sky, violet] = [
    await centreOf(colourButton(page, 3)),
    await centreOf(colourButton(page, 4)),
  ];
  await twoThumbs(page, sky, violet);
  await expect(dialog(page)).toContainText('4 moves, perfect');
});

test('the winning move bursts, but not again when its ticket is reopened', async ({ page }) => {
  await open(page, STRIPES);
  await play(page, [1, 2, 3]);
  const burst = page.locator('[data-burst]').waitFor({ state: 'attached' });
  await colourButton(page, 4).tap();
  await burst;
  await expect(dialog(page)).toBeVisible();
  await page.reload();
  await expect(dialog(page)).toBeVisible();
  await expect(page.locator('[role=gridcell]')).toHaveCount(25);
  await expect(page.locator('[data-burst]')).toHaveCount(0);
});

test('in half of a split screen the board stays large, with every control in view', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 340 });
  await open(page, flood.largest);
  expect((await page.getByRole('grid').boundingBox()).width).toBeGreaterThan(170);
  for (const control of await page.getByRole('main').getByRole('button').all()) {
    await expect(control).toBeInViewport({ ratio: 1 });
  }
});

test('a link that is no board says why', async ({ page }) => {
  for (const [text, cause] of [
    ['0014514352140126', 'only the digits 0 to 5'],
    ['001451435214012', 'has 15 cells'],
    ['2'.repeat(16), 'already one colour'],
  ]) {
    await page.goto(`#/flood/deal/1/${text}`);
    await expect(page.getByText(cause)).toBeVisible();
  }
});

test.describe('without a service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a board that the solver gives up on is refused with that cause', async ({ page }) => {
    // No board is known to pass the node bound, so this stands in for a solver that reached it.
    const body = 'onmessage = ({ data: { id } }) => postMessage({ id, value: null })';
    await page.route(/worker-/, (route) => route.fulfill({ contentType: 'text/javascript', body }));
    await page.goto(`#/flood/deal/1/${flood.largest}`);
    await expect(page.getByText('too hard for the solver')).toBeVisible();
  });
});

for (const [width, height, colorScheme] of [
  [320, 568, 'light'],
  [568, 320, 'dark'],
]) {
  test(`the largest board and its review are accessible and fit ${width}×${height}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await open(page, flood.largest);
    await play(page, [0, 1, 0], 'keyboard');
    await button(page, 'Hint').tap();
    await expect(status(page)).toContainText('Hint: play');
    await expect(button(page, 'Undo')).toBeInViewport({ ratio: 1 });
    expect(await violations(page)).toEqual([]);

    await flood.finish(page, 'keyboard');
    const review = await openReview(page);
    await expect(review.getByRole('status')).toContainText('You lost');
    expect(await review.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    expect(await violations(page)).toEqual([]);
  });
}
