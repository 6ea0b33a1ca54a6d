import { seeded } from '../../src/engine/random.ts';
import { isClear, pairsOf, play, wins, withoutClearedRows } from '../../src/games/numbers/cells.ts';
import { dealDaily, dealLevel } from '../../src/games/numbers/dealer.ts';
import { searches } from '../../src/games/numbers/searches.ts';
import { generatesIn } from '../../src/games/numbers/solver.ts';
import { inLab, READY, SLOWDOWN, slowDown, timeLaunch, untilStored } from './lab.ts';
import { cpuMs, inTurns, mean, median, percentile, printTable, runParts } from './report.ts';

const LEVELS = ['beginner', 'intermediate', 'expert'] as const;
const SLOTS = [300, 3000];
const TAPS = 100;
const RELOADS = 7;

const ask = async (search, cells) => searches[search](cells);

/** Runs `work` on each input, and returns what it gave with the CPU time that it took. */
async function timed(inputs, work) {
  const runs = [];
  for (const input of inputs) {
    const before = cpuMs();
    const value = await work(input);
    runs.push({ input, value, ms: cpuMs() - before });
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

async function openBoard(lab, slots: number) {
  const context = await lab.visitor();
  const page = await context.newPage();
  // Pairs in reading order from the top, so that every ninth tap or so also removes a row.
  const cells = '1928374655'.repeat(TAPS / 10) + randomBoard(slots, slots - TAPS, slots - TAPS);
  await page.goto(`${lab.app.url}#/numbers/deal/1/${cells}`);
  await page
    .getByRole('status')
    .getByText(/can be won|No winning line/)
    .waitFor();
  await untilStored(page);
  await slowDown(page);
  return { context, page, url: page.url(), taps: 0 };
}

async function longBoards(lab) {
  const boards = [];
  for (const slots of SLOTS) boards.push(await openBoard(lab, slots));
  const taps = await inTurns(TAPS, boards, (board) => {
    const tap = board.taps++;
    const rowsGone = Math.floor((tap - (tap % 2)) / 9);
    return board.page.evaluate(tapToPaint, tap - 9 * rowsGone);
  });
  for (const { page } of boards) {
    const score = Number(await page.locator('[data-stat=score]').textContent());
    if (score !== TAPS + 10 * Math.floor(TAPS / 9)) throw new Error(`Taps scored ${score}.`);
    await page.close();
  }
  const resumes = await inTurns(RELOADS, boards, ({ context, url }) =>
    timeLaunch(context, url, READY.board),
  );
  printTable(
    `Long boards (Chromium, 390×844, CPU slowed ${SLOWDOWN} times)`,
    SLOTS.map((Slots, at) => ({
      Slots,
      'Tap, median ms': Math.round(median(taps[at])),
      'Tap, mean ms': Math.round(mean(taps[at])),
      'Tap, 95% ms': Math.round(percentile(taps[at], 0.95)),
      'Resume, median ms': Math.round(median(resumes[at])),
    })),
  );
}

export default (names: string[]) =>
  runParts({ dealing, hints, boards: () => inLab(longBoards) }, names);
