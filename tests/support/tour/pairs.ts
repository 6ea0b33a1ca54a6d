import { isFace, pairs, peekAtAll, tile } from '../../e2e/players/pairs.ts';
import { t } from '../messages.ts';
import { startRound } from '../player.ts';
import { button, cellContents, dialog, expect, radio } from '../test.ts';
import { deal, legOf } from './game-leg.ts';
import { heading, holdTime, seeResult } from './steps.ts';

async function freePlay(page, see) {
  const second = page.getByRole('textbox', { name: t('match.player2') });
  await page.getByRole('textbox', { name: t('match.player1') }).fill('Ada');
  await second.fill('Ada');
  await button(page, t('play.start')).click();
  await expect(page.getByRole('alert')).toBeVisible();
  await see('same name');
  await second.fill('Kwame');
  await page.locator('summary').click();
  await radio(page, t('pairs.deck.travel')).check();
  await button(page, t('play.start')).click();
  await pairs.ready(page);
  await pairs.move(page);
  await see('two players');
  await button(page, t('pairs.concede')).click();
  await button(dialog(page), t('pairs.concede')).click();
  await heading(page, t('match.headline.winner', { name: 'Kwame' }));
  await see('match result');
  await page.goto('#/pairs/scores');
  await expect(page.getByRole('table').getByText('Kwame')).toBeVisible();
  await see('head to head');

  await startRound(page, pairs);
  await pairs.finish(page, 'touch');
  await seeResult(page, see);
}

async function zones(page, see) {
  await page.goto('#/pairs/line/4');
  await expect(button(page, t('pairs.oneByOne'))).toBeVisible();
  await see('glimpse');

  await page.goto('#/pairs/line/12');
  await expect(page.getByText(t('pairs.crab.habit'))).toBeVisible();
  await pairs.move(page);
  await see('rivals');

  await page.goto('#/pairs/line/21');
  await expect(page.getByRole('gridcell')).toHaveCount(9);
  const faces = await peekAtAll(page);
  for (const index of [0, faces.lastIndexOf(faces[0])]) await tile(page, index).click();
  await see('triples');
}

/** The widest board that Express deals, with all three twists. */
async function express(page, see) {
  const tiles = '__abc___defgh__ijklm_nabcdefghijklm_nabcd__efghi__jklmn_';
  await page.goto(`#/pairs/deal/2/7-3t-${tiles}-5-3-2-7-g20_1f1c-koala`);
  await expect(button(page, t('pairs.oneByOne'))).toBeVisible();
  await see('express twists');

  await page.goto('#/pairs/deal/2/3-2s-abc_d_dcb_a_-2-1-0-7');
  await expect(page.getByRole('gridcell')).toHaveCount(8);
  for (const index of Array(4).fill([0, 1]).flat()) await tile(page, index).tap();
  await seeResult(page, see, 'out of slips');
}

async function pairsScenes(page, see) {
  await freePlay(page, see);
  await zones(page, see);
  await express(page, see);

  await deal(page, pairs);
  await expect(page.getByRole('gridcell')).toHaveCount(100);
  await holdTime(page);
  for (const index of [33, 56]) await tile(page, index).click();
  expect((await cellContents(page)).filter(isFace)).toHaveLength(2);
  await see('largest board');
}

export const pairsLeg = legOf(pairs, pairsScenes);
