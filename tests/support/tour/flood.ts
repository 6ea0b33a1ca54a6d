import { flood, play } from '../../e2e/players/flood.ts';
import { startRound } from '../player.ts';
import { button, dialog, expect, status } from '../test.ts';
import { seeResult } from './steps.ts';
import { deal, legOf } from './game-leg.ts';

async function floodScenes(page, see) {
  await startRound(page, flood);
  await see('first board');
  await flood.finish(page, 'touch');
  await seeResult(page, see);

  await deal(page, flood);
  await expect(page.getByRole('gridcell')).toHaveCount(196);
  for (let move = 0; move < 7; move++) await flood.move(page);
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('Hint: play');
  await see('largest board');

  await deal(page, flood, flood.link);
  await expect(page.getByRole('gridcell')).toHaveCount(16);
  await play(page, [1, 4, 1, 4, 1, 4, 1]);
  await seeResult(page, see, 'loss');
  await button(dialog(page), 'Review').click();
  await expect(dialog(page)).toContainText('You lost');
  await see('review');
}

export const floodLeg = legOf(flood, floodScenes);
