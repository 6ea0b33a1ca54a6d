import { seeded } from '../../src/engine/random.ts';
import { isClear, pairsOf, play, wins, withoutClearedRows } from '../../src/games/numbers/cells.ts';
import { dealDaily, dealLevel } from '../../src/games/numbers/dealer.ts';
import { searches } from '../../src/games/numbers/searches.ts';
import { generatesIn } from '../../src/games/numbers/solver.ts';
import { launchChromium, phone } from '../support/browser.ts';
import { serveSite } from '../support/site.ts';
import { mean, median, percentile, printTable } from './report.ts';

const LEVELS = ['beginner', 'intermediate', 'expert'] as const;
const TAPS = 100;
const RELOADS = 7;
const SLOWDOWN = 4;

const ask = async (search, cells) => searches[search](cells);

/** Runs `work` on each input, and returns what it gave with the CPU time that it took. */
async function timed(inputs, work) {
  const runs = [];
  for (const input of inputs) {
    const before = process.cpuUsage();
    const value = await work(input);
    runs.push({ input, value, ms: process.cpuUsage(before).user / 1000 });
  }
  return runs;
}

const spread = (times: number[]) => ({
  'Median ms': Math.round(median(times)),
  '95% ms': Math.round(percentile(times, 0.95)),
  'Worst ms': Math.round(Math.max(...times)),
});

const seeds = (length: number) => Array.from({ length }, (_, seed) => seed);

async function dealing() {
  const rows = [];
  for (const level of [...LEVELS, 'classic', 'daily'] as const) {
    const runs = await timed(seeds(100), (seed) =>
      level === 'daily' ? dealDaily(ask, seed) : dealLevel(ask, level, seed),
    );
    rows.push({
      Level: level,
      ...spread(runs.map(({ ms }) => ms)),
      'Mean Generates': mean(runs.map(({ value }) => generatesIn(value.line))),
    });
  }
  printTable('Dealing, 100 seeds each (CPU time)', rows);
}

/** A fresh deal after three random moves, the first of them off its stored line. */
async function strayed(seed: number) {
  const random = seeded(seed, 'stray');
  const { cells: dealt, line } = await dealLevel(ask, LEVELS[seed % LEVELS.length], seed);
  let cells = dealt;
  for (let turn = 0; turn < 3 && !isClear(cells); turn++) {
    const pairs = pairsOf(cells).filter((pair) => turn > 0 || String(pair) !== String(line[0]));
    cells = play(cells, pairs.length > 0 ? pairs[random(0, pairs.length - 1)] : 'generate');
  }
  return cells;
}

function randomBoard(seed: number, shortest: number, longest: number, clearedPercent = 0) {
  const random = seeded(seed, 'board');
  const length = random(shortest, longest);
  return Array.from({ length }, () => (random(1, 100) > clearedPercent ? random(1, 9) : 0)).join(
    '',
  );
}

async function hints() {
  const sets = {
    'Three random moves off the stored line': await Promise.all(seeds(120).map(strayed)),
    'Random, 61–120 digits': seeds(60).map((seed) => randomBoard(seed, 61, 120)),
    'Random, 61–120 cells, 40% cleared': seeds(60).map((seed) =>
      withoutClearedRows(randomBoard(seed, 61, 120, 40)),
    ),
    'Random, 200–400 digits': seeds(10).map((seed) => randomBoard(seed, 200, 400)),
    'Random, 3,000 digits': seeds(3).map((seed) => randomBoard(seed, 3000, 3000)),
  };
  const rows = [];
  for (const [name, boards] of Object.entries(sets)) {
    const runs = await timed(boards, searches.hintLine);
    const found = runs.filter(({ input, value }) => value && wins(input, value));
    rows.push({
      Positions: name,
      'Line found': `${found.length} of ${runs.length}`,
      ...spread(runs.map(({ ms }) => ms)),
    });
  }
  printTable('Hints (CPU time)', rows);
}

/** In the page: from a click on a cell until the frame that shows it has been painted. */
async function tapToPaint(slot: number) {
  const frame = () => new Promise((done) => requestAnimationFrame(done));
  const cell = document.querySelectorAll<HTMLElement>('[role=gridcell]')[slot];
  // Tapping at the start of a frame leaves the wait for the next one out of the figure.
  await frame();
  const began = performance.now();
  cell.click();
  await new Promise((done) => setTimeout(done));
  return performance.now() - began;
}

/** In the page, from its start: notes when the board has first been painted. */
function watchForBoard() {
  globalThis.boardPainted = new Promise((done) => {
    const look = () =>
      document.querySelector('[role=gridcell]')
        ? setTimeout(() => done(performance.now()))
        : requestAnimationFrame(look);
    look();
  });
}

async function measureBoard(browser, url: string, slots: number) {
  const context = await browser.newContext(phone);
  await context.addInitScript('globalThis.__name = (f) => f');
  await context.addInitScript(watchForBoard);
  const page = await context.newPage();
  // Pairs in reading order from the top, so that every ninth tap or so also removes a row.
  const cells = '1928374655'.repeat(TAPS / 10) + randomBoard(slots, slots - TAPS, slots - TAPS);
  await page.goto(`${url}#/numbers/deal/1/${cells}`);
  await page
    .getByRole('status')
    .getByText(/can be won|No winning line/)
    .waitFor();
  await page.evaluate(() => navigator.serviceWorker.ready);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  const taps = [];
  for (let tap = 0; tap < TAPS; tap++) {
    const rowsGone = Math.floor((tap - (tap % 2)) / 9);
    taps.push(await page.evaluate(tapToPaint, tap - 9 * rowsGone));
  }
  const score = await page.locator('[data-stat=score]').textContent();
  if (Number(score) !== TAPS + 10 * Math.floor(TAPS / 9)) throw new Error(`Taps scored ${score}.`);

  const resumes = [];
  for (let reload = 0; reload < RELOADS; reload++) {
    await page.reload();
    resumes.push(await page.evaluate(() => globalThis.boardPainted));
  }
  await context.close();
  return {
    Slots: slots,
    'Tap, median ms': Math.round(median(taps)),
    'Tap, mean ms': Math.round(mean(taps)),
    'Tap, 95% ms': Math.round(percentile(taps, 0.95)),
    'Resume, median ms': Math.round(median(resumes)),
  };
}

async function longBoards() {
  const site = await serveSite();
  const browser = await launchChromium();
  try {
    const rows = [];
    for (const slots of [300, 3000]) rows.push(await measureBoard(browser, site.url, slots));
    printTable(`Long boards (Chromium, 390×844, CPU slowed ${SLOWDOWN} times)`, rows);
  } finally {
    await browser.close();
    await site.stop();
  }
}

const parts = { dealing, hints, boards: longBoards };

/** Runs the parts that are named, or all of them. */
export default async function run(args: string[]) {
  for (const name of args.length > 0 ? args : Object.keys(parts)) {
    if (!(name in parts)) throw new Error(`The parts are ${Object.keys(parts).join(', ')}.`);
    await parts[name]();
  }
}
