import { bugs } from '../../e2e/players/bugs.ts';
import { drawn } from '../bug-watch.ts';
import { t } from '../messages.ts';
import { button, expect, radio } from '../test.ts';
import { deal, legOf } from './game-leg.ts';
import { holdTime, open, peek, seeResult } from './steps.ts';

async function bugsScenes(page, see) {
  await peek(page, see, page, t('play.start'), 'no level');
  await deal(page, bugs);
  await expect(button(page, t('play.start'))).toBeVisible();
  await see('waiting');
  await bugs.ready(page);
  await bugs.move(page);
  await expect
    .poll(async () => (await drawn(page)).bugs.length, { intervals: [20] })
    .toBeGreaterThan(2);
  await holdTime(page);
  await see('swarm');

  // This station has both a lesson and the swatter, which leaves the least room for the table.
  await page.goto('#/bugs/line/26');
  await page.reload();
  await bugs.ready(page);
  await expect.poll(async () => (await drawn(page)).bugs.length).toBeGreaterThan(1);
  await holdTime(page);
  await see('station');

  await page.goto('#/bugs/line/11');
  await page.reload();
  await bugs.ready(page);
  await expect(page.getByRole('group', { name: t('bugs.help.butterfly.title') })).toBeVisible();
  await see('new creature');

  await open(page, 'bugs', bugs.name);
  await page.reload();
  await radio(page, t('bugs.level2')).check();
  await button(page, t('play.start')).click();
  await bugs.finish(page, 'touch');
  await seeResult(page, see);
}

export const bugsLeg = legOf(bugs, bugsScenes);
