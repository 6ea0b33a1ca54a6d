// The input layer, through the boards and dialogs that stand on it.
import { readCell } from '../support/cells.ts';
import { t } from '../support/messages.ts';
import { centreOf, doubleTap, gesture, twoThumbs } from '../support/taps.ts';
import { button, cellContents, dialog, expect, stat, test } from '../support/test.ts';
import { flood } from './players/flood.ts';
import { pairs } from './players/pairs.ts';
import { answer, key, keypadAwake, lastNumber, passGate, recall } from './players/recall.ts';

const at = (page, which) => centreOf(key(page, which));
const slots = (page) => page.getByRole('main').getByRole('img').last();

async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** Recall, with two empty slots and its timers stopped. */
async function openKeypad(page) {
  await page.goto(`#/recall/deal/1/${recall.link}`);
  await button(page, t('play.start')).waitFor();
  await stopClock(page);
  await passGate(page);
  for (const level of [1, 2]) {
    await expect(stat(page, 'number')).toHaveText(new RegExp(`^\\d{${level}}$`));
    await key(page, 'ready').tap();
    if (level === 1) await answer(page, await lastNumber(page), 'keyboard');
    if (level === 1) await key(page, 'next').tap();
  }
  await keypadAwake(page);
}

/** Presses the key in a place, which on this layout types `key`. */
async function pressAt(page, code, key) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp']) {
    await session.send('Input.dispatchKeyEvent', { type, code, key });
  }
}

test('touches that overlap all count, in the order pressed', async ({ page }) => {
  await openKeypad(page);
  const [four, six] = [await at(page, '4'), await at(page, '6')];
  for (const lifts of [
    [0, 1],
    [1, 0],
  ]) {
    await twoThumbs(page, four, six, lifts);
    await expect(slots(page)).toHaveText('46');
    await doubleTap(page, await at(page, 'delete'));
    await expect(slots(page)).toHaveText('');
  }
  // Submit is not yet available as the second thumb comes down on it.
  const [first, last] = await lastNumber(page);
  await key(page, first).tap();
  await twoThumbs(page, await at(page, last), await at(page, 'submit'));
  await expect(stat(page, 'score')).toHaveText('2');
});

test('a scroll, a pinch and a resting thumb make no move, and hold up none', async ({ page }) => {
  await openKeypad(page);
  const [four, five, six] = [await at(page, '4'), await at(page, '5'), await at(page, '6')];
  await gesture(page, async ({ down, move, up }) => {
    await down(0, five);
    await move(0, { ...five, y: five.y - 25 });
    await up(0);
  });
  await gesture(page, async ({ down, move, up }) => {
    await down(0, four);
    await down(1, six);
    await move(1, { ...six, x: six.x - 25 });
    await up(0);
    await up(1);
  });
  // This is all that a screen reader sends.
  await key(page, '1').dispatchEvent('click', { detail: 1 });
  await expect(slots(page)).toHaveText('1');
  await gesture(page, async ({ down, up }) => {
    await down(0, four);
    await page.clock.runFor(1000);
    await down(1, six);
    await up(1);
    await expect(slots(page)).toHaveText('16');
    await page.keyboard.press('Backspace');
    await up(0);
  });
  await key(page, '2').tap();
  await expect(slots(page)).toHaveText('12');
});

test('a digit may be tapped twice, and so may two neighbours at their very edges', async ({
  page,
}) => {
  await openKeypad(page);
  await doubleTap(page, await at(page, '7'));
  await expect(slots(page)).toHaveText('77');
  await doubleTap(page, await at(page, 'delete'));
  const [five, eight] = [await key(page, '5').boundingBox(), await key(page, '8').boundingBox()];
  await gesture(page, async ({ down, up, wait }) => {
    for (const y of [five.y + five.height - 4, eight.y + 4]) {
      await down(0, { x: five.x + five.width / 2, y });
      await up(0);
      wait(100);
    }
  });
  await expect(slots(page)).toHaveText('58');
});

test('a double tap does a costly thing once, and so do two thumbs at its two ends', async ({
  page,
}) => {
  await page.goto('#/numbers/deal/1/1234567');
  const generate = button(page, t('numbers.generate'));
  const { x, y } = await centreOf(generate);
  async function expectGenerates(count) {
    // By the time that this tap has been answered, so have all those before it.
    await page.getByRole('gridcell').first().tap();
    await expect(page.getByRole('gridcell', { selected: true })).toBeVisible();
    await expect(stat(page, 'generates')).toHaveText(count);
  }
  await doubleTap(page, { x, y });
  await expectGenerates('1');
  await twoThumbs(page, { x: x - 20, y }, { x: x + 20, y });
  await expectGenerates('2');
});

test('no tap of a double or triple tap answers the question that the first one raised', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('#/settings');
  const erase = button(page.getByRole('main'), t('erase.action')).first();
  await erase.tap();
  const point = await centreOf(button(dialog(page), t('erase.action')));
  await page.keyboard.press('Escape');
  // As if the page had been scrolled to put the one button where the other will be.
  await erase.evaluate((one, { x, y }) => {
    one.style.cssText = `position: fixed; z-index: 9; left: ${x - 30}px; top: ${y - 20}px`;
  }, point);
  await gesture(page, async ({ down, up, wait }) => {
    for (let taps = 0; taps < 3; taps++) {
      await down(0, point);
      await up(0);
      await expect(dialog(page)).toBeVisible();
      wait(200);
    }
  });
  await button(dialog(page), t('common.cancel')).tap();
});

test('a ticket takes no tap until the tapping has stopped', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openKeypad(page);
  await answer(page, '00');
  await page.clock.runFor(300);
  const again = await centreOf(button(dialog(page), t('ticket.playAgain')));
  for (let taps = 0; taps < 6; taps++) {
    await page.touchscreen.tap(again.x, again.y);
    await page.clock.runFor(550);
  }
  await expect(page).toHaveURL(/result/);
  await page.clock.runFor(200);
  await page.touchscreen.tap(again.x, again.y);
  await page.clock.resume();
  await expect(page).not.toHaveURL(/result/);
});

test('digits and shortcuts work on French, Arabic and Russian keyboards', async ({ page }) => {
  await openKeypad(page);
  await pressAt(page, 'Digit2', 'é');
  await pressAt(page, 'Numpad7', '٧');
  await expect(slots(page)).toHaveText('27');
  await pressAt(page, 'KeyP', 'з');
  await expect(button(page, t('menu.quit'))).toBeVisible();
});

test('arrow keys and Enter work on a new board at once', async ({ page }) => {
  await page.goto(`#/pairs/deal/1/${pairs.link}`);
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page.getByRole('grid')).toBeVisible();
  const before = await cellContents(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  const turned = (await cellContents(page)).flatMap((one, tile) =>
    one === before[tile] ? [] : tile,
  );
  expect(turned).toEqual([4]);
});

test('arrow keys pass over the holes of a board, and reach every cell', async ({ page }) => {
  await page.goto('#/flood/line/15');
  await expect(page.getByRole('grid')).toBeVisible();
  const cells = page.getByRole('gridcell');
  const places = (await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel))).map(
    readCell,
  );
  const below = (from) =>
    places.find(({ row, column }) => row > from.row && column === from.column);
  const shore = places.findIndex((place) => below(place)?.row > place.row + 1);
  expect(shore).toBeGreaterThanOrEqual(0);
  await cells.nth(shore).focus();
  await page.keyboard.press('ArrowDown');
  await expect(cells.nth(places.indexOf(below(places[shore])))).toBeFocused();
  await page.keyboard.press('Control+Home');
  for (let steps = 1; steps < places.length; steps++) await page.keyboard.press('ArrowRight');
  await expect(cells.last()).toBeFocused();
});

test('the screen stays awake in play, and not on pause, on a result or once that is off', async ({
  page,
}) => {
  await page.addInitScript(`{
    globalThis.locks = 0;
    navigator.wakeLock.request = async () => {
      locks++;
      return Object.assign(new EventTarget(), { release: () => locks-- });
    };
  }`);
  const expectLocks = (count) => expect.poll(() => page.evaluate('locks')).toBe(count);
  await page.goto(`#/flood/deal/1/${flood.link}`);
  await expectLocks(1);
  await button(page, t('play.pause')).tap();
  await expectLocks(0);
  await page.goto(`#/flood/deal/1/${flood.link}`);
  await expectLocks(1);
  await flood.finish(page, 'touch');
  await expectLocks(0);

  await page.goto('#/settings');
  await page.getByRole('checkbox', { name: t('settings.awake') }).uncheck();
  await page.goto(`#/flood/deal/1/${flood.largest}`);
  await flood.move(page);
  await expectLocks(0);
});

test('a move is made once as its finger lifts, and not by a finger that has slid', async ({
  page,
}) => {
  await page.goto('#/numbers/deal/1/1234567');
  const cell = (slot) => centreOf(page.getByRole('gridcell').nth(slot));
  const selected = page.getByRole('gridcell', { selected: true });
  const [first, third] = [await cell(0), await cell(2)];
  await gesture(page, async ({ down, move, up, wait }) => {
    await down(0, first);
    await move(0, { ...first, x: first.x + 18 });
    await up(0);
    wait(1000);
    await down(0, third);
    await expect(selected).toHaveCount(0);
    await up(0);
  });
  // A second click would have taken the selection away again.
  await expect(selected).toHaveAccessibleName(t('play.cell', { row: 1, column: 3, content: '3' }));
});
