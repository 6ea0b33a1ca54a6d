import { answer, keypadAwake, lastNumber, recall } from '../../e2e/players/recall.ts';
import { startRound } from '../player.ts';
import { button, expect, stat } from '../test.ts';
import { holdTime, open, seeResult } from './steps.ts';
import { legOf } from './game-leg.ts';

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

export const recallLeg = legOf(recall, recallScenes);
