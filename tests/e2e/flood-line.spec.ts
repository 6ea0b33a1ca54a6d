import { colourName } from '../../src/games/flood/board/palette.ts';
import { gains, playOut, sideOf } from '../../src/games/flood/model/board.ts';
import { violations } from '../support/axe.ts';
import { station } from '../support/flood-stations.ts';
import { t } from '../support/messages.ts';
import { centreOf } from '../support/taps.ts';
import { button, cellContents, dialog, expect, stat, status, test } from '../support/test.ts';
import { colourButton, play } from './players/flood.ts';

async function open(page, number) {
  const deal = station(number);
  await page.goto(`#/flood/line/${number}`);
  await expect(stat(page, 'par')).toHaveText(`${deal.par}`);
  return deal;
}

test('following the hand wins the first station, which has only its three colours', async ({
  page,
}) => {
  const { solution } = await open(page, 1);
  const colour = colourName(solution[0]);
  await expect(page.getByText(t('flood.lesson.start', { colour }))).toBeVisible();
  await expect(colourButton(page, 2)).toBeVisible();
  await expect(colourButton(page, 3)).toHaveCount(0);
  await page.keyboard.press('6');

  for (const move of solution.keys()) {
    await expect(stat(page, 'moves')).toHaveText(`${move}`);
    const { x, y } = await centreOf(page.locator('[data-pointer]'));
    await page.touchscreen.tap(x, y);
  }
  await expect(stat(page, 'stars')).toHaveText('3');
});

test('every twist is named in its cell and in Rules, and a station is won by its cells', async ({
  page,
}) => {
  const deal = await open(page, 60);
  const contents = await cellContents(page);
  const counted = (word) => contents.filter((content) => content.includes(word)).length;
  expect(contents).toHaveLength(deal.board.replaceAll('.', '').length);
  expect([', yours, spring', ', tunnel A to row', ', passenger'].map(counted)).toEqual([2, 2, 5]);
  expect(await violations(page)).toEqual([]);

  await button(page, 'Rules').tap();
  for (const name of ['Islands', 'Springs', 'Tunnels', 'Passengers']) {
    await expect(page.getByRole('heading', { name })).toBeVisible();
  }
  await button(page, t('common.continue')).tap();

  const side = sideOf(deal.board);
  const boards = playOut(deal.board, deal.solution, deal);
  for (const [move, colour] of deal.solution.entries()) {
    await expect(stat(page, 'moves')).toHaveText(`${move}`);
    const [cell] = gains(boards[move], deal)[colour];
    const name = `Row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}:`;
    const target = page.getByRole('gridcell', { name });
    await (move % 2 ? target.tap() : target.press('Enter'));
  }
  await expect(dialog(page).getByRole('heading')).toContainText('Perfect');
  await expect(stat(page, 'stars')).toHaveText('3');
});

test('with twists, Hint, Undo, a reload and Review all work', async ({ page }) => {
  const { board, springs, solution } = await open(page, 59);
  const wasted = [0, 1, 2].find((one) => one !== solution[0] && `${one}` !== board[springs[0]]);
  await play(page, [wasted]);
  await button(page, t('play.undo')).tap();
  await button(page, t('play.hint')).tap();
  await expect(status(page)).toContainText(
    t('flood.hint.play', { colour: colourName(solution[0]) }),
  );
  await play(page, solution.slice(0, -1), 'keyboard');

  const before = await cellContents(page);
  await page.reload();
  await expect(stat(page, 'moves')).toHaveText(`${solution.length - 1}`);
  expect(await cellContents(page)).toEqual(before);
  await button(page, t('play.hint')).tap();
  const colour = colourName(solution.at(-1));
  await expect(status(page)).toContainText(t('flood.hint.play', { colour }));
  await play(page, solution.slice(-1));

  await expect(stat(page, 'stars')).toHaveText('2');
  await button(dialog(page), t('common.review')).tap();
  await expect(dialog(page)).toContainText(t('flood.review.costs', { lost: 0 }));
});
