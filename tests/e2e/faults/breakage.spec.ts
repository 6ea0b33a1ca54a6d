import type { Page } from '@playwright/test';
import { firstWorker } from '../../support/loading.ts';
import { button, dialog, expect, status, test } from '../../support/test.ts';
import { bugs } from '../players/bugs.ts';
import { flood } from '../players/flood.ts';
import { twoPlayers } from '../players/index.ts';
import { numbers } from '../players/numbers.ts';
import { alert, begin, continueButton, expectPosition, heading, move, pause } from './steps.ts';

/** Has each running worker throw in place of its next answer. */
const breakWorkers = (page: Page) =>
  Promise.all(
    page
      .workers()
      .map((worker) => worker.evaluate('void (postMessage = () => { throw new Error("broken") })')),
  );

test.beforeEach(({ errors }) => errors.allow(/broken/));

for (const player of twoPlayers) {
  test(`${player.name}: a screen that throws gets a message, and another try finds the round`, async ({
    page,
  }) => {
    const position = await begin(page, player);
    await pause(page);
    // Every board takes the focus as it appears.
    await page.evaluate(() => {
      const { focus } = HTMLElement.prototype;
      HTMLElement.prototype.focus = function (...args) {
        if (!this.querySelector('[data-stat]')) return focus.apply(this, args);
        HTMLElement.prototype.focus = focus;
        throw new Error('broken');
      };
    });
    await continueButton(page).tap();
    await expect(heading(page, 'Something went wrong')).toBeVisible();
    await button(page, 'Try again').tap();
    await expectPosition(page, player, position);
    await move(page, player);
  });
}

test('an error between two frames gets a message, and a reload finds the round', async ({
  page,
}) => {
  const position = await begin(page, bugs);
  await page.evaluate('void (requestAnimationFrame = () => { throw new Error("broken") })');
  await expect(alert(page, 'Something went wrong')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').tap()]);
  await expectPosition(page, bugs, position);
});

for (const player of [flood, numbers]) {
  test(`${player.name}: a worker that dies while dealing gets a message, and the paused round stays`, async ({
    page,
  }) => {
    const start = async () => {
      await button(page, 'Start').tap();
      await button(dialog(page), 'Start').tap();
    };
    await page.goto(`#/${player.id}`);
    await player.choose(page);
    await button(page, 'Start').tap();
    const position = await move(page, player);
    await pause(page);

    await breakWorkers(page);
    await start();
    await expect(dialog(page)).toContainText('the solver stopped working');
    await page.keyboard.press('Escape');
    await continueButton(page).tap();
    await expectPosition(page, player, position);

    await pause(page);
    await start();
    await move(page, player);
  });
}

test('a worker that dies without a word gets a message, and the next hint works', async ({
  page,
}) => {
  await page.clock.install();
  const position = await begin(page, flood);
  const worker = await firstWorker(page);
  await Promise.all([worker.waitForEvent('close'), worker.evaluate('void setTimeout(close)')]);
  await button(page, 'Hint').tap();
  await expect(status(page)).toContainText('Thinking');
  await page.clock.runFor(30_000);
  await expect(status(page)).toContainText('The solver stopped');

  await button(page, 'Hint').tap();
  await expect(status(page)).toContainText('Hint: play');
  await expectPosition(page, flood, position);
});
