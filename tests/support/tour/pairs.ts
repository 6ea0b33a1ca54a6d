import { isFace, pairs, tile } from '../../e2e/players/pairs.ts';
import { startRound } from '../player.ts';
import { button, cellContents, dialog, expect } from '../test.ts';
import { heading, holdTime, open, seeResult } from './steps.ts';
import { deal, legOf } from './game-leg.ts';

async function pairsScenes(page, see) {
  await page.getByRole('textbox', { name: 'Player 1' }).fill('Ada');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await see('blank name');
  await page.getByRole('textbox', { name: 'Player 2' }).fill('Kwame');
  await button(page, 'Start').click();
  await pairs.ready(page);
  await pairs.move(page);
  await see('two players');
  await button(page, 'Concede Game').click();
  await button(dialog(page), 'Concede Game').click();
  await heading(page, /^Congratulations/);
  await see('match result');
  await open(page, 'pairs/scores', 'Head to head');
  await see('head to head');

  await startRound(page, pairs);
  await pairs.finish(page, 'touch');
  await seeResult(page, see);

  await deal(page, pairs);
  await expect(page.getByRole('gridcell')).toHaveCount(100);
  await holdTime(page);
  for (const index of [33, 56]) await tile(page, index).click();
  expect((await cellContents(page)).filter(isFace)).toHaveLength(2);
  await see('largest board');
}

export const pairsLeg = legOf(pairs, pairsScenes);
