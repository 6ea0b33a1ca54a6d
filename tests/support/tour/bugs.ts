import { bugs } from '../../e2e/players/bugs.ts';
import { drawn } from '../bug-watch.ts';
import { button, expect, radio } from '../test.ts';
import { holdTime, open, peek, seeResult } from './steps.ts';
import { deal, legOf } from './game-leg.ts';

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

export const bugsLeg = legOf(bugs, bugsScenes);
