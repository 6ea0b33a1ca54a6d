import { colourName } from '../../../src/games/flood/board/palette.ts';
import { solve } from '../../../src/games/flood/solver/solve.ts';
import { flood, play, readBoard } from '../../e2e/players/flood.ts';
import { station } from '../flood-stations.ts';
import { t } from '../messages.ts';
import { startRound } from '../player.ts';
import { button, dialog, expect, stat, status } from '../test.ts';
import { deal, legOf } from './game-leg.ts';
import { seeResult } from './steps.ts';

async function floodScenes(page, see) {
  await startRound(page, flood);
  await see('first board');
  await flood.finish(page, 'touch');
  await seeResult(page, see);

  await deal(page, flood);
  await expect(page.getByRole('gridcell')).toHaveCount(196);
  for (let move = 0; move < 7; move++) await flood.move(page);
  await button(page, t('play.hint')).click();
  const colour = colourName(solve(await readBoard(page))[0]);
  await expect(status(page)).toContainText(t('flood.hint.play', { colour }));
  await see('largest board');

  await deal(page, flood, flood.link);
  await expect(page.getByRole('gridcell')).toHaveCount(16);
  await play(page, [1, 4, 1, 4, 1, 4, 1]);
  await seeResult(page, see, 'loss');
  await button(dialog(page), t('common.review')).click();
  await expect(button(dialog(page), t('flood.review.playFrom'))).toBeVisible();
  await expect(dialog(page)).not.toContainText(t('flood.review.checking'));
  await see('review');

  await page.goto('#/flood/line/1');
  await expect(page.locator('[data-pointer]')).toBeVisible();
  await see('first lesson');

  // The last station has every twist.
  await page.goto('#/flood/line/60');
  const { par, solution } = station(60);
  await expect(stat(page, 'par')).toHaveText(`${par}`);
  await play(page, solution.slice(0, 5));
  await see('twists');
}

export const floodLeg = legOf(flood, floodScenes);
