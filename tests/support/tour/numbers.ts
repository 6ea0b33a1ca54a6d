import { numbers } from '../../e2e/players/numbers.ts';
import { pairs } from '../../e2e/players/pairs.ts';
import { startRound } from '../player.ts';
import { button, expect, stat, status } from '../test.ts';
import { heading, peek, seeResult } from './steps.ts';
import { deal, legOf } from './game-leg.ts';

async function numbersScenes(page, see) {
  await startRound(page, numbers);
  await see('first board');
  await numbers.finish(page, 'touch');
  await seeResult(page, see);

  await deal(page, numbers);
  await expect(stat(page, 'digits')).toHaveText('70');
  for (let move = 0; move < 4; move++) await numbers.move(page);
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('Hint:');
  await page
    .getByRole('gridcell', { name: /^Row 2,.*\d$/ })
    .last()
    .click();
  await see('largest board');
  await peek(page, see, page, 'Rewind', 'rewind');

  await deal(page, numbers, '551234');
  await expect(stat(page, 'digits')).toHaveText('6');
  for (const slot of [0, 1]) await page.getByRole('gridcell').nth(slot).click();
  await heading(page, 'No pairs left');
  await see('stuck');
}

export const numbersLeg = legOf(numbers, numbersScenes);
