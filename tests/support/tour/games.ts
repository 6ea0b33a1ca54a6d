import { bugs } from '../../e2e/players/bugs.ts';
import { flood, play } from '../../e2e/players/flood.ts';
import { numbers } from '../../e2e/players/numbers.ts';
import { isFace, pairs, tile } from '../../e2e/players/pairs.ts';
import { answer, keypadAwake, lastNumber, recall } from '../../e2e/players/recall.ts';
import { drawn } from '../bug-watch.ts';
import { startRound } from '../player.ts';
import { button, cellContents, dialog, expect, radio, stat, status } from '../test.ts';
import { heading, holdTime, open, peek, seeResult } from './steps.ts';

/** The screens that every game has, and then its own. */
const legOf = (player, own) => async (page, see) => {
  await open(page, `${player.id}/rules`, 'Rules');
  await see('rules');
  await open(page, `${player.id}/controls`, 'Controls');
  await see('controls');
  await open(page, player.id, player.name);
  await expect(button(page, 'Start')).toBeVisible();
  await see('menu');
  await own(page, see);
};

const deal = (page, player, text = player.largest) => page.goto(`#/${player.id}/deal/1/${text}`);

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

async function recallScenes(page, see) {
  await page.goto('#/recall/daily');
  await expect(button(page, 'Start')).toBeVisible();
  await see('waiting');
  await open(page, 'recall', 'Recall');
  await button(page, 'Quit game').click();
  await startRound(page, recall);
  await holdTime(page);
  for (let level = 1; level < 8; level++) {
    await answer(page, await lastNumber(page));
    if (level === 7) await see('correct');
    await button(page, 'Next').click();
    await expect(stat(page, 'number')).toHaveText(/\d/);
    if (level === 7) {
      await page.evaluate(() => document.getAnimations().forEach((one) => one.pause()));
      await see('showing');
    }
    await button(page, 'Ready').click();
    await keypadAwake(page);
  }
  const number = await lastNumber(page);
  for (const digit of number.slice(0, 5)) await button(page, digit).click();
  await see('answering');
  await answer(page, `${(Number(number[5]) + 1) % 10}${number.slice(6)}`);
  await seeResult(page, see);
}

async function bugsScenes(page, see) {
  await peek(page, see, page, 'Start', 'no level');
  await deal(page, bugs);
  await expect(button(page, 'Start')).toBeVisible();
  await see('waiting');
  await bugs.ready(page);
  await bugs.move(page);
  await expect
    .poll(async () => (await drawn(page)).bugs.length, { intervals: [20] })
    .toBeGreaterThan(2);
  await holdTime(page);
  await see('swarm');

  await open(page, 'bugs', 'Tap Tap Bug');
  await page.reload();
  await radio(page, 'Level 2').check();
  await button(page, 'Start').click();
  await bugs.finish(page, 'touch');
  await seeResult(page, see);
}

export const gameLegs = {
  flood: legOf(flood, floodScenes),
  numbers: legOf(numbers, numbersScenes),
  pairs: legOf(pairs, pairsScenes),
  recall: legOf(recall, recallScenes),
  bugs: legOf(bugs, bugsScenes),
};
