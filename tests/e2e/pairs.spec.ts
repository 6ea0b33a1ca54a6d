import { violations } from '../support/axe.ts';
import { readCell } from '../support/cells.ts';
import { t } from '../support/messages.ts';
import { cellColours } from '../support/pixels.ts';
import { centreOf, doubleTap, twoThumbs } from '../support/taps.ts';
import {
  button,
  cellContents,
  dialog,
  expect,
  radio,
  stat,
  status,
  test,
} from '../support/test.ts';
import { isFace, pairs, skipToTicket, tile } from './players/pairs.ts';

const field = (page, name) => page.getByRole('textbox', { name });
const facesUp = async (page) => (await cellContents(page)).filter(isFace);

async function start(page, { mode = t('match.two'), names = ['Ann', 'Bob'], choices = [] } = {}) {
  await page.goto('#/pairs');
  for (const name of [mode, ...choices]) await radio(page, name).check();
  for (const [at, name] of names.entries()) await field(page, `Player ${at + 1}`).fill(name);
  await button(page, t('play.start')).tap();
  await pairs.ready(page);
}

/** Stops the page's timers, so that a mismatch or the computer waits for `page.clock.runFor`. */
async function freeze(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** Turns a tile and reads it. */
async function turn(page, index) {
  await tile(page, index).tap();
  return (await cellContents(page))[index];
}

/** Turns tiles in order until two differ, and returns those two, still face up. */
async function miss(page) {
  for (;;) {
    const first = (await cellContents(page)).indexOf('hidden');
    await turn(page, first);
    const second = (await cellContents(page)).indexOf('hidden');
    if ((await turn(page, second)) !== 'cleared') return [first, second];
  }
}

/** Sees every tile of a two-player 4×4 board without making a pair, and returns the pairs. */
async function survey(page) {
  // In the page, since 48 real taps would be most of each test's time.
  const labels = await page.getByRole('gridcell').evaluateAll(async (cells) => {
    async function press(index) {
      cells[index].click();
      await new Promise((done) => scheduler.postTask(done));
      return cells[index].ariaLabel;
    }
    const faceIn = (label) => label.split(': ')[1];
    const labels = [];
    for (const index of cells.keys()) {
      labels[index] = await press(index);
      // Tile 0 follows tile 1, and any other follows whichever of the two it does not match.
      await press(faceIn(labels[index]) === faceIn(labels[0]) ? 1 : 0);
      if (cells[index].ariaDisabled) return null;
      await press(index);
    }
    return labels;
  });
  if (labels) {
    const faces = labels.map((label) => readCell(label).content);
    return [...new Set(faces)].map((face) => [faces.indexOf(face), faces.lastIndexOf(face)]);
  }
  await button(page, t('play.retry')).tap();
  await page.clock.runFor(500);
  await button(dialog(page), t('play.retry')).tap();
  await expect(stat(page, 'score-1')).toHaveText('0');
  await expect(stat(page, 'score-2')).toHaveText('0');
  return survey(page);
}

const playing = (page) => page.locator('[aria-current=true] bdi').textContent();

async function take(page, indices) {
  for (const index of indices.flat()) await tile(page, index).tap();
}

/** On a known Solo board, takes a pair and turns one more tile. */
async function clearOnePair(page) {
  await page.goto('#/pairs/deal/1/4-123456');
  await pairs.ready(page);
  await freeze(page);
  await take(page, [1, 7, 0]);
  return { cleared: 1, other: 0 };
}

test('a blank name, or the same name twice, gets an error, and names are remembered', async ({
  page,
}) => {
  await page.goto('#/pairs');
  await expect(radio(page, t('match.two'))).toBeChecked();
  await field(page, t('match.player1')).fill('Zoë');
  await field(page, t('match.player2')).fill(' ');
  await button(page, t('play.start')).tap();
  await expect(page.getByRole('alert')).toHaveText(t('name.blank'));
  await field(page, t('match.player2')).fill(' ZOE\u0308 ');
  await button(page, t('play.start')).tap();
  await expect(page.getByRole('alert')).toContainText('same name');
  await field(page, t('match.player2')).fill('<b>Bob</b>');
  await button(page, t('play.start')).tap();
  await expect(page.locator('bdi')).toHaveText(['Zoë', '<b>Bob</b>']);
  await page.goto('#/pairs');
  await page.reload();
  await expect(field(page, t('match.player2'))).toHaveValue('<b>Bob</b>');
});

test('a win congratulates by name, is tallied, and the rematch swaps the starter', async ({
  page,
}) => {
  await start(page);
  await expect(status(page)).toContainText(t('match.turn', { name: 'Ann' }));
  await freeze(page);
  const all = await survey(page);
  const winner = await playing(page);
  await take(page, all);
  await skipToTicket(page);
  await expect(dialog(page).getByRole('heading')).toHaveText(
    t('match.headline.winner', { name: winner }),
  );
  await expect(stat(page, winner === 'Ann' ? 'score-1' : 'score-2')).toHaveText('8');
  await expect(field(page, 'Name')).toHaveCount(0);
  // The survey took an even number of turns, so the winner had started.
  await button(dialog(page), 'Play again').tap();
  await expect(status(page)).toContainText(`${winner === 'Ann' ? 'Bob' : 'Ann'}’s turn`);
  const starter = await playing(page);
  await turn(page, 0);
  await button(page, t('play.retry')).tap();
  await button(dialog(page), t('play.retry')).tap();
  await expect.poll(() => facesUp(page)).toEqual([]);
  expect(await playing(page)).toBe(starter);
});

test('four pairs each is a tie', async ({ page }) => {
  await start(page);
  await freeze(page);
  const all = await survey(page);
  await take(page, [...all.slice(0, 4), all[4][0], all[5][0], all[6][0], ...all.slice(4)]);
  await skipToTicket(page);
  await expect(dialog(page).getByRole('heading')).toHaveText(t('match.headline.tie'));
});

test('whoever concedes loses, though ahead, and Cancel changes nothing', async ({ page }) => {
  await start(page);
  await freeze(page);
  const [pair] = await survey(page);
  await take(page, pair);
  await page.clock.resume();
  const winner = (await playing(page)) === 'Ann' ? 'Bob' : 'Ann';
  const before = await pairs.position(page);
  await button(page, t('pairs.concede')).tap();
  await button(dialog(page), t('common.cancel')).tap();
  expect(await pairs.position(page)).toEqual(before);
  await button(page, t('pairs.concede')).tap();
  await button(dialog(page), t('pairs.concede')).tap();
  await expect(
    page.getByRole('heading', { name: t('match.headline.winner', { name: winner }) }),
  ).toBeVisible();
  await tile(page, (await cellContents(page)).indexOf('hidden')).dispatchEvent('click');
  expect(await pairs.position(page)).toEqual(before);
});

test('a concession during a mismatch is the next player’s, and the winner is named first', async ({
  page,
}) => {
  await start(page, { choices: ['6×6'] });
  await freeze(page);
  await miss(page);
  const pairs = Number(await stat(page, 'score-1').textContent());
  await expect(status(page)).toContainText(t('pairs.missNext', { name: 'Bob' }));
  await button(page, t('pairs.concede')).tap();
  await expect(dialog(page)).toContainText(
    t('pairs.concede.match', { loser: 'Bob', winner: 'Ann' }),
  );
  await page.clock.runFor(500);
  await button(dialog(page), t('pairs.concede')).tap();
  await skipToTicket(page);
  await expect(dialog(page)).toContainText(
    t('pairs.scoreByNameConceded', { first: 'Ann', score: pairs, second: 'Bob', against: 0 }),
  );
});

test('each tile is drawn as it is named: face down, face up or gone', async ({ page }) => {
  const { other } = await clearOnePair(page);
  const looks = {
    hidden: '#2b2745',
    cleared: expect.stringMatching(/^#f[23]e[de]e[45]$/),
    [(await cellContents(page))[other]]: expect.not.stringMatching(/#2b2745|#f[23]e[de]e[45]/),
  };
  for (const settle of [() => page.clock.runFor(1000), () => page.reload()]) {
    await settle();
    await pairs.ready(page);
    const named = (await cellContents(page)).map((content) => looks[content]);
    expect(await cellColours(page, 0.84, 0.16)).toEqual(named);
  }
});

test('cleared tiles are inert to pointer, keyboard and script', async ({ page }) => {
  const { cleared, other } = await clearOnePair(page);
  const before = await pairs.position(page);
  await tile(page, cleared).click({ force: true });
  await tile(page, cleared).dispatchEvent('click');
  await tile(page, cleared).press('Enter');
  await tile(page, other).tap();
  expect(await pairs.position(page)).toEqual(before);
  await expect(tile(page, cleared)).toHaveCSS('pointer-events', 'none');
});

test('a mismatch stays to be read, outlasts a double tap, then leaves no trace', async ({
  page,
}) => {
  await page.goto('#/pairs/deal/1/4-123456');
  await turn(page, 0);
  await freeze(page);
  await doubleTap(page, await centreOf(tile(page, 1)));
  await page.clock.runFor(1500);
  const faces = await facesUp(page);
  expect(faces).toHaveLength(2);
  await page.clock.runFor(300);
  await expect.poll(() => facesUp(page)).toEqual([]);
  const backs = await page
    .getByRole('gridcell', { name: 'hidden' })
    .evaluateAll((cells) => cells.map((cell) => cell.innerHTML));
  expect(new Set(backs).size).toBe(1);
  for (const face of faces) expect(await page.content()).not.toContain(face);
});

test('a reload in the middle of a turn gives no extra pick and no second look', async ({
  page,
}) => {
  await page.goto('#/pairs/deal/1/4-123456');
  const face = await turn(page, 0);
  await page.reload();
  await expect(tile(page, 0)).toHaveAccessibleName(`Row 1, column 1: ${face}`);
  await freeze(page);
  await turn(page, 1);
  expect(await facesUp(page)).toHaveLength(2);
  await page.reload();
  await expect(stat(page, 'moves')).toHaveText('1');
  expect(await facesUp(page)).toEqual([]);
});

test('the board is inert on the computer’s turn, and a reload keeps its pick', async ({ page }) => {
  await start(page, {
    mode: t('match.computer'),
    names: ['Ann'],
    choices: [t('pairs.owl.name'), '6×6'],
  });
  await freeze(page);
  const [first] = await miss(page);
  await tile(page, first).tap();
  await expect(status(page)).toContainText('Computer’s turn');
  await tile(page, first).click({ force: true });
  await tile(page, first).dispatchEvent('click');
  expect(await facesUp(page)).toEqual([]);
  await page.clock.runFor(1000);
  expect(await facesUp(page)).toHaveLength(1);
  const before = await pairs.position(page);
  await page.reload();
  await pairs.ready(page);
  expect(await pairs.position(page)).toEqual(before);
  await expect(async () => {
    await page.clock.runFor(2000);
    expect(await playing(page)).toBe('Ann');
  }).toPass({ intervals: [0] });
});

test('Solo can be played by keyboard, and its result gives slips and the perfect average', async ({
  page,
}) => {
  await start(page, { mode: t('match.mode.solo'), names: [] });
  await pairs.finish(page, 'keyboard');
  await expect(stat(page, 'stars')).toHaveText('3');
  await expect(dialog(page)).toContainText('0 memory slips');
  await expect(dialog(page)).toContainText('12.4 turns');
  await expect(field(page, 'Name')).toBeVisible();
});

test('the largest board and widest names fit the smallest screen, and pass axe', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await start(page, { names: ['Ｗ'.repeat(24), 'ش'.repeat(24)], choices: ['10×10'] });
  const concede = await button(page, t('pairs.concede')).boundingBox();
  await turn(page, 0);
  expect(await button(page, t('pairs.concede')).boundingBox()).toEqual(concede);
  const size = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
  expect(await page.evaluate(size)).toEqual([320, 568]);
  expect(await violations(page)).toEqual([]);
});

test('a link with an odd side is refused with the rule', async ({ page }) => {
  await page.goto('#/pairs/deal/1/5-1');
  await expect(page.getByText('an even number from 4 to 10')).toBeVisible();
});

test('the first Start needs no typing, and after Retry Player 1 still starts', async ({ page }) => {
  await start(page, { names: [] });
  await expect(page.locator('bdi')).toHaveText([t('match.player1'), t('match.player2')]);
  await turn(page, 0);
  await button(page, t('play.retry')).tap();
  await button(dialog(page), t('play.retry')).tap();
  await expect.poll(() => facesUp(page)).toEqual([]);
  await expect(status(page)).toContainText(t('match.turn', { name: t('match.player1') }));
});

test('a double tap that hides a mismatch does not spend the other player’s pick', async ({
  page,
}) => {
  await start(page, { choices: ['6×6'] });
  await freeze(page);
  await miss(page);
  await doubleTap(page, await centreOf(tile(page, 35)));
  await expect(status(page)).toContainText(t('match.turn', { name: 'Bob' }));
  expect(await facesUp(page)).toEqual([]);
});

test('two thumbs turn two tiles', async ({ page }) => {
  await page.goto('#/pairs/deal/1/4-123456');
  await twoThumbs(page, await centreOf(tile(page, 1)), await centreOf(tile(page, 7)));
  await expect(stat(page, 'score')).toHaveText('1');
});

test('Concede Game before the first move just leaves, and the daily is still to play', async ({
  page,
}) => {
  await page.goto('#/pairs/daily');
  await button(page, t('pairs.concede')).tap();
  await expect(button(page, t('play.start'))).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goto('#/pairs/daily');
  await turn(page, 0);
  await button(page, t('pairs.concede')).tap();
  await expect(dialog(page)).toContainText(t('pairs.concede.alone'));
});

test('a match flies to the pile of whoever found it', async ({ page }) => {
  await start(page);
  await freeze(page);
  const [pair, other] = await survey(page);
  await take(page, [pair[0], other[0], other[0], pair]);
  await expect(stat(page, 'score-2')).toHaveText('1');
  await page.clock.runFor(600);
  await page.evaluate(() => document.getAnimations().forEach((one) => one.finish()));
  const pile = await centreOf(page.locator('[aria-current=true] .pile'));
  const landed = await centreOf(page.locator('.tile.cleared').last());
  expect([landed.x - pile.x, landed.y - pile.y].map((off) => Math.round(Math.abs(off)))).toEqual([
    0, 0,
  ]);
});

test('a link to the travel deck names its pictures', async ({ page }) => {
  await page.goto('#/pairs/deal/1/4t-123456');
  expect(await turn(page, 0)).toBe(t('pairs.travel.anchor'));
});

test('a right-to-left page does not mirror the board', async ({ page }) => {
  await page.goto('#/pairs/deal/1/4-123456');
  await pairs.ready(page);
  await page.evaluate(() => (document.dir = 'rtl'));
  await turn(page, 0);
  const colours = await cellColours(page, 0.84, 0.16);
  expect([colours[0], colours[3]]).toEqual(['#9b9ea6', '#2b2745']);
});
