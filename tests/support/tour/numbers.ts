import { after, legalMoves } from '../../../src/games/numbers/model/puzzle.ts';
import { board, cell, numbers, tapMove } from '../../e2e/players/numbers.ts';
import { t } from '../messages.ts';
import { stations } from '../numbers-stations.ts';
import { startRound } from '../player.ts';
import { button, dialog, expect, stat } from '../test.ts';
import { deal, legOf } from './game-leg.ts';
import { heading, peek, seeResult } from './steps.ts';

async function numbersScenes(page, see) {
  await startRound(page, numbers);
  await see('first board');
  await numbers.finish(page, 'touch');
  await seeResult(page, see);

  await deal(page, numbers);
  await expect(stat(page, 'digits')).toHaveText('70');
  for (let move = 0; move < 4; move++) await numbers.move(page);
  await button(page, t('play.hint')).click();
  await expect(page.locator('[role=gridcell][aria-current]')).toHaveCount(2);
  await cell(page, (await board(page)).slice(0, 18).search(/[1-9]0*$/)).click();
  await see('largest board');
  await peek(page, see, page, t('numbers.rewind'), 'rewind');

  await deal(page, numbers, '1112');
  await expect(stat(page, 'digits')).toHaveText('4');
  await tapMove(page, [0, 1]);
  await heading(page, t('numbers.stuck.title'));
  await see('stuck');
  await button(dialog(page), t('numbers.resign')).click();
  await heading(page, t('numbers.resign.title'));
  await button(dialog(page), t('numbers.resign')).click();
  await heading(page, t('numbers.headline.lost', { left: 2 }));
  await button(dialog(page), t('common.review')).click();
  await expect(dialog(page)).toContainText(t('numbers.review.lost'));
  await see('review');

  // A station with gems, diagonals, a limit on pairs, a lesson and its pointer.
  let puzzle = stations[50];
  await page.goto('#/numbers/line/51');
  await expect.poll(() => board(page)).toBe(puzzle.cells);
  await see('twists');
  for (let move; (move = legalMoves(puzzle)[0]); puzzle = after(puzzle, move)) {
    await tapMove(page, move);
  }
  await expect(button(dialog(page), t('play.retry'))).toBeVisible();
  await see('station dead end');
}

export const numbersLeg = legOf(numbers, numbersScenes);
