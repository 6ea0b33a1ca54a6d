import { creatures } from '../../src/games/bugs/model/creatures.ts';
import { scatterPlates } from '../../src/games/bugs/model/table.ts';
import { carryOn, countDown, open, play, skip, tap, untilTicket } from '../support/bug-clock.ts';
import { drawn, inkAt, screenPoints, table, watchTable } from '../support/bug-watch.ts';
import { firstWorker } from '../support/loading.ts';
import { t } from '../support/messages.ts';
import { button, dialog, expect, radio, stat, status, test } from '../support/test.ts';
import { bugs as player } from './players/bugs.ts';

/** Bees enter at 1.35 and 3.02 seconds, and the first food is eaten at 6.83. */
const BEES = '1-368';

const figures = (page) => page.locator('[data-stat]').allTextContents();

/** Pictures lag the rules by up to a tick, which is 2.5 units for the fastest bug at level 1. */
function expectSameBugs(actual, expected, within = 2.6) {
  expect(actual).toHaveLength(expected.length);
  for (const [at, { x, y }] of expected.entries()) {
    expect(Math.hypot(actual[at].x - x, actual[at].y - y)).toBeLessThan(within);
  }
}

for (const viewport of [
  { width: 320, height: 568 },
  { width: 1440, height: 900 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });

    test('a touch within 30 units kills a bug, and one further off does not', async ({ page }) => {
      await play(page, BEES, 2500);
      let [bee] = (await drawn(page)).bugs;
      await tap(page, { x: bee.x, y: bee.y + 33 });
      await expect(stat(page, 'score')).toHaveText('0');
      [bee] = (await drawn(page)).bugs;
      await tap(page, { x: bee.x, y: bee.y + 28 });
      await expect(stat(page, 'score')).toHaveText('1');
      expect(await drawn(page)).toMatchObject({ bugs: [], words: ['+1'] });

      const box = await table(page).boundingBox();
      expect(box.height / box.width).toBeCloseTo(1.5);
      expect(viewport.height - box.y - box.height).toBeLessThan(12);
    });
  });
}

test('a dead bug is inert, fades for two seconds, and then nothing is drawn', async ({ page }) => {
  // The second bug of this deal enters at 5.65 seconds.
  await play(page, '1-374', 3300);
  const [bee] = (await drawn(page)).bugs;
  // Below its middle, and so clear of the points that rise from it.
  const ink = () => inkAt(page, { x: bee.x, y: bee.y + 6 });
  await expect.poll(ink).toBe(1);
  await tap(page, bee);
  await tap(page, bee);
  await page.clock.runFor(970);
  await expect.poll(ink).toBeCloseTo(0.5, 1);
  await page.clock.runFor(1020);
  await expect.poll(ink).toBe(0);
  await expect(stat(page, 'score')).toHaveText('1');

  const { pictures } = await drawn(page);
  await page.clock.runFor(300);
  expect((await drawn(page)).pictures - pictures).toBeLessThanOrEqual(2);
});

test('two fingers squash two bugs as they land', async ({ page, context }) => {
  await play(page, BEES, 4000);
  const touchPoints = (await drawn(page)).bugs.map(await screenPoints(page));
  const devtools = await context.newCDPSession(page);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await page.clock.runFor(16);
  await expect(stat(page, 'score')).toHaveText('2');
});

test('nothing can be killed while paused or counting down', async ({ page }) => {
  await play(page, BEES, 2720);
  const { bugs } = await drawn(page);
  const { x, y } = (await screenPoints(page))(bugs[0]);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    delete document.hidden;
  });
  await expect(table(page)).toBeHidden();
  await page.touchscreen.tap(x, y);
  await button(page, 'Pause').click();
  await page.clock.runFor(30_000);

  await carryOn(page);
  await page.touchscreen.tap(x, y);
  await page.clock.runFor(700);
  expectSameBugs((await drawn(page)).bugs, bugs);
  expect(await figures(page)).toEqual(['58', '0', '5']);

  await page.clock.runFor(100);
  await expect(status(page)).toHaveText('Starting in 2');
  await page.clock.runFor(1700);
  await page.touchscreen.tap(x, y);
  await page.clock.runFor(16);
  await expect(stat(page, 'score')).toHaveText('1');
});

test('a reload after Pause brings back the same bugs, food and time', async ({ page }) => {
  await play(page, BEES, 7300);
  const before = { ...(await drawn(page)), figures: await figures(page) };
  expect(before.figures).toEqual(['53', '0', '4']);
  await button(page, 'Pause').click();
  await expect(button(page, 'Quit game')).toBeVisible();
  await page.reload();
  await carryOn(page);
  expectSameBugs((await drawn(page)).bugs, before.bugs);
  expect((await drawn(page)).foods).toEqual(before.foods);
  for (const place of [...scatterPlates(368), ...before.bugs]) {
    await expect.poll(() => inkAt(page, place)).toBe(1);
  }
  expect(await figures(page)).toEqual(before.figures);
});

test('a reload in mid-play keeps the score and loses under a second', async ({ page }) => {
  await play(page, BEES, 3500);
  await tap(page, (await drawn(page)).bugs[0]);
  await page.clock.runFor(900);
  const { bugs } = await drawn(page);
  await page.reload();
  await carryOn(page);
  expectSameBugs((await drawn(page)).bugs, bugs, creatures.bee.speed);
  expect(await figures(page)).toEqual(['56', '1', '5']);
});

test('a dialog holds the table, and Cancel counts down to the same tick', async ({ page }) => {
  await play(page, BEES, 2400);
  await tap(page, { x: 200, y: 590 });
  const { bugs } = await drawn(page);
  await button(page, 'Quit').click();
  await page.clock.runFor(5000);
  await button(dialog(page), 'Cancel').click();
  await countDown(page);
  expectSameBugs((await drawn(page)).bugs, bugs, 0.01);
});

test('letters appear with the first key, and a wrong one resets the multiplier', async ({
  page,
  context,
}) => {
  await play(page, 'swarm-87', 3900);
  const letters = async () => (await drawn(page)).letters;
  async function type(letter) {
    await page.keyboard.press(letter);
    await page.clock.runFor(16);
  }
  expect(await letters()).toEqual([]);
  await type('a');
  const worn = await letters();
  expect(worn).toHaveLength((await drawn(page)).bugs.length);
  await expect(stat(page, 'score')).toHaveText('0');

  // The first is typed on a Russian layout, where the key in the letter's place gives another.
  const [first, ...others] = worn.slice(-5);
  const devtools = await context.newCDPSession(page);
  const russian = { key: 'ж', code: `Key${first.toUpperCase()}` };
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', ...russian });
  for (const letter of others) await type(letter);
  await expect(stat(page, 'multiplier')).toHaveText('2');
  await type(worn.at(-1));
  await expect(stat(page, 'multiplier')).toHaveText('1');
});

test('a table that cannot be painted stops the game, and another try carries on', async ({
  page,
  errors,
}) => {
  errors.allow(/could not be painted/);
  await play(page, BEES, 2500);
  const { bugs } = await drawn(page);
  const worker = await firstWorker(page);
  await worker.evaluate('void setTimeout(() => { throw new Error("broken") })');
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await page.clock.runFor(5000);
  await button(page, 'Try again').click();
  await carryOn(page);
  expectSameBugs((await drawn(page)).bugs, bugs);
  await expect.poll(() => inkAt(page, bugs[0])).toBe(1);
});

test('after a reset of the GPU the table is painted again, with new sprites', async ({ page }) => {
  await play(page, BEES, 100);
  const worker = await firstWorker(page);
  // A browser that paints in software never loses a canvas, so this does what a reset would.
  await worker.evaluate(`{
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { drawImage } = prototype;
    const [pens, used, lost] = [new Set(), new Set(), new Set()];
    prototype.drawImage = function (image, ...place) {
      pens.add(this);
      used.add(image);
      if (!lost.has(image)) drawImage.call(this, image, ...place);
    };
    globalThis.isWatching = () => pens.size > 0;
    globalThis.lose = () => [used.forEach((image) => lost.add(image)), pens.forEach((pen) => pen.reset())];
    globalThis.restore = () => pens.forEach((pen) => pen.canvas.dispatchEvent(new Event('contextrestored')));
  }`);
  await page.clock.runFor(1400);
  await expect.poll(() => worker.evaluate('isWatching()')).toBe(true);
  const ink = () => inkAt(page, scatterPlates(368)[0]);
  await worker.evaluate('lose()');
  await page.clock.runFor(16);
  await expect.poll(ink).toBe(0);
  await worker.evaluate('restore()');
  await expect.poll(ink).toBe(1);
});

test('Start without a level offers the levels as buttons', async ({ page }) => {
  await page.goto('#/bugs');
  await expect(radio(page, 'Swarm')).toBeVisible();
  const levels = page.getByRole('radiogroup', { name: t('bugs.option.level') });
  await expect(levels.getByRole('radio', { checked: false })).toHaveCount(4);
  await button(page, 'Start').click();
  await expect(dialog(page)).toContainText('Pick a level');
  await button(dialog(page), 'Wild swarm').click();
  await expect(button(page, t('bugs.swatter'))).toBeVisible();
});

test('food kept for a minute wins, and level 1 then offers level 2', async ({ page }) => {
  await open(page, '');
  await player.choose(page);
  await button(page, 'Start').click();
  await countDown(page);
  await page.keyboard.press('Shift');
  // No bug can reach a food in two seconds.
  for (let second = 0; second <= 60; second += 2) {
    const { letters } = await drawn(page);
    for (const letter of letters) await page.keyboard.press(letter);
    await skip(page, 2000);
  }
  await untilTicket(page);
  await expect(dialog(page)).toContainText('You won');
  // The table's clock, without the countdown.
  await expect(dialog(page)).toContainText('1:00');
  await expect(stat(page, 'stars')).toHaveText('3');
  await expect(stat(page, 'time')).toHaveText('0');
  await button(dialog(page), 'Level 2').click();
  await expect(stat(page, 'score')).toHaveText('0');
  await button(page, 'Pause').click();
  await expect(page.getByRole('button', { name: /^Continue.*Level 2/ })).toBeVisible();
});

test('a loss ranks, and the menu shows the high score of the chosen level', async ({ page }) => {
  await open(page, '');
  await player.choose(page);
  await button(page, 'Start').click();
  await countDown(page);
  while ((await drawn(page)).bugs.length === 0) await page.clock.runFor(500);
  await tap(page, (await drawn(page)).bugs[0]);
  await untilTicket(page);
  const { score } = await player.position(page);
  await expect(dialog(page)).toContainText('You lost');
  await expect(button(dialog(page), 'Restart')).toBeVisible();
  await expect(button(dialog(page), 'Level 2')).toBeHidden();
  await button(dialog(page), 'Exit').click();
  await expect(page.getByRole('main')).toContainText(t('bugs.result.level', { score, food: 0 }));
  await radio(page, 'Level 2').check();
  await expect(page.getByRole('main')).not.toContainText('no food left');
});

test('a finished round opens on its last position, and draws no more', async ({ page }) => {
  await play(page, BEES, 0);
  await untilTicket(page);
  const { bugs } = await drawn(page);
  await page.reload();
  await expect(dialog(page)).toBeVisible();
  await expect.poll(() => inkAt(page, bugs[0])).toBe(1);
  await watchTable(page);
  await page.clock.runFor(3000);
  expect((await drawn(page)).pictures).toBe(0);
});

test('Start does not wait for the painter, which then lays the food behind it', async ({
  page,
}) => {
  const painter = new Promise((asked) => page.route(/paint-worker/, asked));
  await page.goto(`#/bugs/deal/1/${BEES}`);
  await expect(button(page, t('play.start'))).toBeVisible();
  await (await painter).continue();
  for (const plate of scatterPlates(368)) await expect.poll(() => inkAt(page, plate)).toBe(1);
});

test('the relaxed pace shows its price, halves the speed and outlasts a reload', async ({
  page,
}) => {
  const inReach = (stars) => page.getByRole('img', { name: t('bugs.target.stars', { stars }) });
  await open(page, '/line/1');
  const pace = page.getByRole('checkbox', { name: t('bugs.pace.switch') });
  await expect(pace).toHaveAccessibleDescription(t('bugs.pace.price'));
  await expect(inReach(3)).toBeVisible();
  await pace.check();
  await button(page, t('play.start')).click();
  await countDown(page);
  await skip(page, 4300);
  await expect(stat(page, 'time')).toHaveText('34');

  await page.reload();
  await carryOn(page);
  await countDown(page);
  await skip(page, 4300);
  await expect(stat(page, 'time')).toHaveText('32');
  await expect(inReach(2)).toBeVisible();
});
