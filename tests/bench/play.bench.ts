// `play [taps] [keys] [profile] [idle] [heap]`: what the app costs once it is open.
import { flood } from '../e2e/players/flood.ts';
import { players } from '../e2e/players/index.ts';
import { button } from '../support/test.ts';
import {
  besideRelease1,
  dealLink,
  heapOf,
  inLab,
  prepareWorker,
  READY,
  slowDown,
  subjectsOf,
  titleOf,
  untilStored,
} from './lab.ts';
import { inTurns, median, percentile, printTable, runParts } from './report.ts';
import { quickRounds, tapsOf, TAPS, untilPlayable } from './scripts.ts';
import { profileOf } from './trace.ts';

const BATCHES = 3;
const TAP_GAP_MS = 400;
const SETTLE_MS = 2000;
const IDLE_MS = 3000;
const SLOW_FRIEND = '?result=won&moves=7&best=7&left=0&log=6Rd1h3h2h5h4h3h&ms=3647180';

/**
 * In the page: notes the time from each event of a type to the end of the frame after it. A click
 * counts from when its finger lifted, whoever makes it.
 */
function timeTaps(type) {
  globalThis.tapTimes = [];
  let liftedAt;
  addEventListener('pointerup', ({ timeStamp }) => (liftedAt = timeStamp), true);
  async function note({ timeStamp }) {
    const from = type === 'click' ? liftedAt : timeStamp;
    const end = await globalThis.afterPaint();
    globalThis.tapTimes.push(end - from);
  }
  addEventListener(type, note, true);
}

/** In the page: stamps the first picture that goes to the worker after each touch with its time. */
function stampPictures() {
  let touched;
  addEventListener(
    'pointerdown',
    ({ timeStamp }) => (touched = performance.timeOrigin + timeStamp),
    true,
  );
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (order, transfer) {
    postMessage.call(this, { ...order, touched }, transfer);
    touched = undefined;
  };
}

/** In that worker: notes the time from each touch to the end of the frame that paints it. */
function timePictures() {
  globalThis.tapTimes = [];
  addEventListener('message', async ({ data: { touched } }) => {
    if (touched)
      globalThis.tapTimes.push(performance.timeOrigin + (await globalThis.afterPaint()) - touched);
  });
}

const boards = players.map((player) => ({ ...player, route: dealLink(player), player }));
const boardsOf = async (lab) => subjectsOf(lab.app, await lab.serveOthers(), boards);

/** A subject's board, ready to play, and two ways to go through its script. */
async function openBoard(lab, { id, url, player }) {
  const context = await lab.visitor();
  const page = await context.newPage();
  await page.goto(url);
  await untilStored(page);
  if (player) await untilPlayable(page, player);
  const { event = 'click', targets } = await tapsOf[id](page);
  const boxes = await Promise.all(targets.map((target) => target.boundingBox()));
  async function tapAll() {
    for (const { x, y, width, height } of boxes) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await page.waitForTimeout(TAP_GAP_MS);
    }
  }
  async function pressAll() {
    for (const target of await Promise.all(targets.map((one) => one.elementHandle()))) {
      await target.focus();
      await page.waitForTimeout(TAP_GAP_MS / 4);
      await page.keyboard.press('Enter');
      await page.waitForTimeout(TAP_GAP_MS);
    }
  }
  return { context, page, event, tapAll, pressAll };
}

async function profile(lab) {
  const rows = [];
  for (const subject of await boardsOf(lab)) {
    const { context, page, tapAll } = await openBoard(lab, subject);
    const totals = await profileOf(page, () =>
      tapAll().then(() => page.evaluate('console.timeStamp()')),
    );
    await context.close();
    const perTap = Object.entries(totals).map(([kind, ms]) => [kind, (ms / TAPS).toFixed(1)]);
    rows.push({ Board: titleOf(subject), ...Object.fromEntries(perTap) });
  }
  printTable('The main thread from one tap to the next, in ms of CPU time at full speed', rows);
}

/** By key, it keeps to the games whose moves are made on a grid. */
async function moves(lab, byKey: boolean) {
  const subjects = (await boardsOf(lab)).filter(({ id }) => !byKey || !/recall|bugs/.test(id));
  const samples = await inTurns(BATCHES, subjects, async (subject) => {
    const { id } = subject;
    const { context, page, event, tapAll, pressAll } = await openBoard(lab, subject);
    const before = await page.locator('body').ariaSnapshot();

    await page.evaluate(timeTaps, byKey ? 'keydown' : event);
    const painter = id === 'bugs' ? page.workers()[0] : undefined;
    if (painter) {
      await prepareWorker(painter);
      await painter.evaluate(timePictures);
      await page.evaluate(stampPictures);
    }
    await slowDown(page);
    await (byKey ? pressAll() : tapAll());
    await page.waitForFunction((count) => globalThis.tapTimes.length === count, TAPS);
    const painted = await painter?.evaluate(() => globalThis.tapTimes);
    const times = (await page.evaluate(() => globalThis.tapTimes)).map((ms, at) =>
      painted ? Math.max(ms, painted[at]) : ms,
    );
    if (!painter && (await page.locator('body').ariaSnapshot()) === before)
      throw new Error(`The taps changed nothing in ${id}.`);
    await context.close();
    return times;
  });
  printTable(
    `${byKey ? 'Key' : 'Tap'} to paint on the largest starting board, median of ${BATCHES * TAPS}`,
    besideRelease1(
      subjects,
      samples,
      (batches) => median(batches.flat()),
      (batches) => ({ '95th percentile, ms': Math.round(percentile(batches.flat(), 0.95)) }),
    ),
  );
}

/** In the page, from its start: counts the frame and timer callbacks that run. */
function countCallbacks() {
  globalThis.calls = { requestAnimationFrame: 0, setTimeout: 0, setInterval: 0 };
  for (const name of Object.keys(globalThis.calls)) {
    const schedule = globalThis[name];
    globalThis[name] = (callback, ...rest) =>
      schedule((...args) => (globalThis.calls[name]++, callback(...args)), ...rest);
  }
}

async function idle(lab) {
  const context = await lab.visitor();
  await context.addInitScript(countCallbacks);
  const page = await context.newPage();
  const rows = [];
  async function watch(Screen) {
    const read = () => page.evaluate(() => globalThis.calls);
    await page.waitForTimeout(SETTLE_MS);
    const before = await read();
    await page.waitForTimeout(IDLE_MS);
    const after = await read();
    const ran = (name) => after[name] - before[name];
    rows.push({
      Screen,
      Frames: ran('requestAnimationFrame'),
      Timers: ran('setTimeout') + ran('setInterval'),
      'Running animations': await page.evaluate(
        () => document.getAnimations().filter(({ playState }) => playState === 'running').length,
      ),
    });
  }

  await page.goto(lab.app.url);
  await watch('Home');
  for (const player of players) {
    await page.goto(lab.app.url + dealLink(player));
    await page.locator(READY.board).first().waitFor();
    // Tap Tap Bug is idle only while it waits for Start.
    if (player.id !== 'bugs') await player.ready(page).then(() => player.move(page));
    await watch(`${player.name}, board`);
    await button(page, 'Pause').tap();
    await watch(`${player.name}, menu`);
  }
  // The friend thinks for an hour before their first move.
  await page.goto(lab.app.url + dealLink(flood, flood.link) + SLOW_FRIEND);
  await page.getByRole('progressbar').waitFor();
  await watch('A race');
  await page.goto(`${lab.app.url}#/progress/postcards`);
  await page.locator('canvas').first().waitFor();
  await watch('Postcards');
  await context.close();
  printTable(`Left alone for ${IDLE_MS / 1000} seconds`, rows);
}

/** In the page: opens a link, presses each button or cell in turn, and waits for `end`. */
async function playRounds({ link, presses, end, count }) {
  const { found, painted } = globalThis;
  const control = (name) =>
    typeof name === 'number'
      ? document.querySelectorAll('[role=gridcell]')[name]
      : [...document.querySelectorAll('button:not([aria-disabled=true])')].findLast(
          (one) => (one.ariaLabel ?? one.textContent).trim().split(',')[0] === name,
        );
  for (let round = 0; round < count; round++) {
    location.hash = link;
    await painted('[data-stat]');
    for (const name of presses) {
      if (name.once) await found(() => document.querySelector(name.once));
      else {
        (await found(() => control(name))).click();
        await new Promise((done) => setTimeout(done));
      }
    }
    await painted(end);
    location.hash = '#/';
    await painted('[href="#/progress"]');
  }
}

async function heap(lab) {
  const rows = [];
  for (const player of players) {
    const context = await lab.visitor();
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    await page.goto(lab.app.url);
    const { text, presses, end = 'dialog[open]' } = quickRounds[player.id];
    async function after(count) {
      await page.evaluate(playRounds, { link: dealLink(player, text), presses, end, count });
      await page.waitForTimeout(500);
      return { ...(await heapOf(devtools)), ...(await devtools.send('Memory.getDOMCounters')) };
    }
    const [early, late] = [await after(10), await after(90)];
    await context.close();
    rows.push({
      Game: player.name,
      'After 10, kB': Math.round(early.kB),
      'After 100, kB': Math.round(late.kB),
      'Growth, %': Math.round(100 * (late.kB / early.kB - 1)),
      'Of that, compiled code, kB': Math.round(late.code - early.code),
      Nodes: `${early.nodes}, ${late.nodes}`,
      Listeners: `${early.jsEventListeners}, ${late.jsEventListeners}`,
    });
  }
  printTable('Heap on Home after 10 and 100 rounds, once collected', rows);
}

const taps = (lab) => moves(lab, false);
const keys = (lab) => moves(lab, true);

export default (names: string[]) =>
  inLab((lab) => runParts({ taps, keys, profile, idle, heap }, names, lab));
