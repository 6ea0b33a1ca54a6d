// What the playing frame, the menu and the result do alike for every game.
import { startRound } from '../support/player.ts';
import { doubleTap } from '../support/taps.ts';
import { button, cellContents, dialog, expect, radio, stat, test } from '../support/test.ts';
import { exportBackup } from './faults/steps.ts';
import { flood } from './players/flood.ts';
import { players, twoPlayers } from './players/index.ts';

const menuContinue = (page) => page.getByRole('button', { name: /^Continue ./ });
const board = (page) => page.locator('[data-stat]');

for (const player of players) {
  test.describe(player.name, () => {
    test('Pause, Back and Rules hide the board, and Continue brings it back', async ({ page }) => {
      await startRound(page, player);
      await player.move(page);
      const position = await player.position(page);
      const ways = [
        [() => button(page, 'Pause').tap(), () => menuContinue(page).tap()],
        [() => page.goBack(), () => page.keyboard.press('c')],
        [() => button(page, 'Rules').tap(), () => button(page, 'Continue').tap()],
      ];
      for (const [leave, come] of ways) {
        await leave();
        await expect(page.getByRole('button', { name: /^Continue/ })).toBeVisible();
        await expect(board(page)).toHaveCount(0);
        await come();
        await expect(board(page).first()).toBeVisible();
        await expect.poll(() => player.position(page)).toEqual(position);
      }
    });

    test('the keyboard alone finishes it, and the focus never falls to the page', async ({
      page,
    }) => {
      await page.goto(`#/${player.id}/deal/1/${player.link}`);
      await expect(board(page).first()).toBeVisible();
      await page.evaluate(() => {
        window.strayKeys = 0;
        addEventListener('keydown', ({ target }) => (window.strayKeys += target === document.body));
      });
      await player.finish(page, 'keyboard');
      await expect(dialog(page).getByRole('heading')).toBeFocused();
      await page.keyboard.press('Escape');
      await expect(button(page, 'Start')).toBeVisible();
      await expect(page.getByRole('main')).toBeFocused();
      expect(await page.evaluate(() => window.strayKeys)).toBe(0);
    });

    test('with reduced motion, a move starts no animation', async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.addInitScript(() => {
        window.motions = [];
        for (const type of ['animationstart', 'transitionrun'])
          addEventListener(type, ({ target }) => window.motions.push(target.outerHTML));
        const { animate } = Element.prototype;
        Element.prototype.animate = function (frames, options) {
          // Recall's bar drops in steps instead of sliding, and tests wait on animations of nothing.
          if (frames && !options.easing?.startsWith('steps')) window.motions.push(this.outerHTML);
          return animate.call(this, frames, options);
        };
      });
      await startRound(page, player);
      await player.move(page);
      await button(page, 'Quit').tap();
      await button(dialog(page), 'Cancel').tap();
      expect(await page.evaluate(() => window.motions)).toEqual([]);
    });
  });
}

for (const player of twoPlayers) {
  test(`${player.name}: Quit asks once a move is made, and records nothing`, async ({ page }) => {
    await startRound(page, player);
    await player.move(page);
    const position = await player.position(page);
    for (const cancel of [
      () => button(dialog(page), 'Cancel').tap(),
      () => page.keyboard.press('Escape'),
      () => page.goBack(),
    ]) {
      await button(page, 'Quit').tap();
      await expect(dialog(page)).toBeVisible();
      await cancel();
      await expect(dialog(page)).toBeHidden();
      expect(await player.position(page)).toEqual(position);
    }
    await button(page, 'Quit').tap();
    await button(dialog(page), 'Quit').tap();
    await expect(button(page, 'Start')).toBeVisible();
    expect(await exportBackup(page)).toMatchObject({ rounds: [], results: [] });
  });
}

for (const player of players.slice(0, 3)) {
  test(`the ${player.name} board is one tab stop`, async ({ page }) => {
    await page.goto(`#/${player.id}/deal/1/${player.largest}`);
    await player.ready(page);
    const stops = [];
    for (let tab = 0; tab < 8; tab++) {
      await page.keyboard.press('Tab');
      stops.push(await page.evaluate(() => !!document.activeElement.closest('[role=grid]')));
    }
    expect(stops.filter(Boolean)).toHaveLength(1);
    expect(stops.at(-1)).toBe(false);
  });
}

test('Retry brings the same Flood board back, as an assisted try', async ({ page }) => {
  await startRound(page, flood);
  const dealt = await cellContents(page);
  await flood.move(page);
  await button(page, 'Retry').tap();
  await button(dialog(page), 'Retry').tap();
  await expect(stat(page, 'moves')).toHaveText('0');
  expect(await cellContents(page)).toEqual(dealt);
  await flood.finish(page, 'touch');
  await expect(dialog(page)).toContainText('assisted');
});

test('Start asks before it replaces a paused game, and options are remembered', async ({
  page,
}) => {
  await startRound(page, flood);
  await flood.move(page);
  const position = await flood.position(page);
  await button(page, 'Pause').tap();
  await page.reload();
  await expect(radio(page, '6×6')).toBeChecked();
  await button(page, 'Start').tap();
  await button(dialog(page), 'Cancel').tap();
  await menuContinue(page).tap();
  await flood.ready(page);
  expect(await flood.position(page)).toEqual(position);

  await page.keyboard.press('p');
  await button(page, 'Start').tap();
  await button(dialog(page), 'Start').tap();
  await expect(stat(page, 'moves')).toHaveText('0');
  expect((await exportBackup(page)).rounds).toHaveLength(1);
});

test('a game’s shortcut continues a paused game and acts, unless shortcuts are off', async ({
  page,
}) => {
  await startRound(page, flood);
  await flood.move(page);
  await page.keyboard.press('p');
  await expect(menuContinue(page)).toBeVisible();
  await page.keyboard.press('u');
  await expect(stat(page, 'moves')).toHaveText('0');

  await page.goto('#/settings');
  await page.getByRole('checkbox', { name: 'Keyboard shortcuts' }).uncheck();
  await page.goto('#/flood/play');
  await flood.ready(page);
  await flood.move(page);
  for (const key of 'upm') await page.keyboard.press(key);
  await expect(stat(page, 'moves')).toHaveText('1');
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'false');
});

test('the clock runs only while the board is visible', async ({ page }) => {
  await page.clock.install();
  await startRound(page, flood);
  await page.clock.fastForward('02:00');
  await button(page, 'Pause').tap();
  await expect(menuContinue(page)).toBeVisible();
  await page.clock.fastForward('10:00');
  await menuContinue(page).tap();
  await flood.ready(page);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await hide(true);
  await page.clock.fastForward('20:00');
  await hide(false);
  await flood.finish(page, 'touch');
  await expect(dialog(page)).toContainText(/· [23]:\d\d/);
});

test('a result ignores taps at first, refuses a blank name, and offers the last one', async ({
  page,
}) => {
  await page.clock.install({ time: 0 });
  await startRound(page, flood);
  await page.clock.pauseAt(3_600_000);
  const finishing = flood.finish(page, 'touch');
  await expect(page).toHaveURL(/result/, { timeout: 60_000 });
  await page.clock.runFor(900);
  await finishing;
  await expect(button(page, 'Main menu')).toBeInViewport({ ratio: 1 });
  await button(page, 'Main menu').tap({ force: true });
  await page.clock.resume();
  const name = page.getByRole('textbox', { name: 'Name' });
  await expect(name).not.toBeFocused();
  await name.fill('   ');
  await button(page, 'Save score').tap();
  await expect(dialog(page).getByRole('alert')).toHaveText('Enter a name.');
  await name.fill('');
  await expect(dialog(page).getByRole('alert')).toBeHidden();
  await name.pressSequentially(' <b>pmc</b> ');
  await button(page, 'Save score').tap();
  await expect(page.getByRole('listitem')).toContainText(['<b>pmc</b>']);

  await button(page, 'Main menu').tap();
  await button(page, 'Start').tap();
  await flood.ready(page);
  await flood.finish(page, 'touch');
  await expect(name).toHaveValue('<b>pmc</b>');
});

test('a first round shows a prompt until its first move, and a later one does not', async ({
  page,
}) => {
  const prompt = page.getByText('Tap a colour to grow');
  await startRound(page, flood);
  await expect(prompt).toBeVisible();
  await flood.move(page);
  await expect(prompt).toBeHidden();
  await flood.finish(page, 'touch');
  await button(page, 'Play again').tap();
  await expect(stat(page, 'moves')).toHaveText('0');
  await expect(prompt).toBeHidden();
});

test('a double tap on a dialog’s button spends no move on the board beneath', async ({ page }) => {
  await page.goto(`#/flood/deal/1/${flood.largest}`);
  await flood.ready(page);
  await flood.move(page);
  await button(page, 'Quit').tap();
  await button(dialog(page), 'Cancel').tap({ trial: true });
  const { x, y } = await button(dialog(page), 'Cancel').boundingBox();
  const point = { x: x + 30, y: y + 20 };
  await doubleTap(page, point, () => expect(dialog(page)).toBeHidden(), 'mouse');
  await expect(stat(page, 'moves')).toHaveText('1');
  await page.mouse.click(point.x, point.y);
  await expect(stat(page, 'moves')).toHaveText('2');
});

test('a notice about a link goes when its board does', async ({ page }) => {
  await page.goto(`#/flood/deal/1/${flood.link}?from=Ada&result=w`);
  await expect(page.getByRole('alert')).toContainText('You can still play');
  await button(page, 'Pause').tap();
  await expect(page.getByRole('alert')).toBeHidden();
});
