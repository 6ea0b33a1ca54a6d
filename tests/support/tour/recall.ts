import {
  answer,
  endShowing,
  key,
  keypadAwake,
  lastNumber,
  passGate,
  recall,
} from '../../e2e/players/recall.ts';
import { t } from '../messages.ts';
import { startRound } from '../player.ts';
import { button, expect, stat, status } from '../test.ts';
import { legOf } from './game-leg.ts';
import { holdTime, seeResult } from './steps.ts';

/** Turns every flap at once, and stops the bar. */
const settle = (page) =>
  page.evaluate(`document.getAnimations().forEach((one) =>
    one instanceof CSSAnimation ? one.finish() : one.pause())`);

async function holdShowing(page) {
  await expect(stat(page, 'number')).toHaveText(/\S/);
  await settle(page);
}

async function hide(page) {
  await key(page, 'ready').click();
  await keypadAwake(page);
  return lastNumber(page);
}

async function freePlay(page, see) {
  await startRound(page, recall);
  await holdTime(page);
  let number = await lastNumber(page);
  for (let level = 1; level < 8; level++) {
    await answer(page, number, 'keyboard');
    if (level === 7) await see('correct');
    await key(page, 'next').click();
    await holdShowing(page);
    if (level === 7) await see('showing');
    number = await hide(page);
  }
  await page.keyboard.type(number.slice(0, 5));
  await see('answering');
  await answer(page, `${(Number(number[5]) + 1) % 10}${number.slice(6)}`, 'keyboard');
  await seeResult(page, see);
}

async function stations(page, see) {
  await page.goto('#/recall/line/9');
  await expect(button(page, t('play.start'))).toBeVisible();
  await see('waiting');
  await passGate(page);
  await holdShowing(page);
  await answer(page, await hide(page), 'keyboard');
  await key(page, 'next').click();
  await holdShowing(page);
  await answer(page, [...(await hide(page))].with(0, '0'), 'keyboard');
  await see('chunks');

  await page.goto('#/recall/line/11');
  await button(page, t('play.start')).click();
  await holdShowing(page);
  await hide(page);
  await see('reorder');

  await page.goto('#/recall/line/21');
  // The path stops at its first key.
  await page.evaluate(`{
    const start = setTimeout;
    globalThis.setTimeout = (run, ms) => (ms > 500 && document.querySelector('.lit') ? 0 : start(run, ms));
  }`);
  await button(page, t('play.start')).click();
  await holdShowing(page);
  await see('paths');
  await button(page, t('play.pause')).click();
}

async function departures(page, see) {
  await page.goto('#/recall/deal/2/7-gs-1500-700-tpc-63_42');
  await button(page, t('play.start')).click();
  await expect(status(page)).toContainText(/\d:\d/);
  await settle(page);
  await see('departures');
  await endShowing(page);
  await page.keyboard.type('1');
  await settle(page);
  await see('departures-question');
  await answer(page, '23', 'keyboard');
  await settle(page);
  await see('departures-marked');
  await button(page, t('play.pause')).click();
}

export const recallLeg = legOf(recall, async (page, see) => {
  await freePlay(page, see);
  await stations(page, see);
  await departures(page, see);
});
