import { seeded } from '../../src/engine/random.ts';
import {
  isClear,
  isFrozen,
  pairsOf,
  withoutClearedRows,
} from '../../src/games/numbers/model/cells.ts';
import { dealDaily, dealFairly, dealLevel } from '../../src/games/numbers/model/dealer.ts';
import { MARKS } from '../../src/games/numbers/model/levels.ts';
import { after, generatesIn, wins } from '../../src/games/numbers/model/puzzle.ts';
import { dailySolution } from '../../src/games/numbers/solver/daily.ts';
import { clearsCarelessly } from '../../src/games/numbers/solver/fair.ts';
import { careful, careless, firstPair, survey } from '../../src/games/numbers/solver/players.ts';
import { searches } from '../../src/games/numbers/solver/searches.ts';
import { weigh } from '../../src/games/numbers/solver/weigh.ts';
import { stations } from '../support/numbers-stations.ts';
import { inLab, READY, SLOWDOWN, slowDown, timeLaunch, untilStored } from './lab.ts';
import { cpuMs, inTurns, mean, median, percentile, printTable, runParts } from './report.ts';

const LEVELS = ['beginner', 'intermediate', 'expert'] as const;
const SLOTS = [300, 3000];
const TAPS = 100;
const RELOADS = 7;

const ask = async (search, ...args) => ({ ...searches, dailySolution })[search](...args);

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

const DEALS = 40;
const percent = (share: number) => `${(100 * share).toPrecision(share < 0.1 ? 2 : 3)}%`;
const shareOf = (items, test) => items.filter(test).length / items.length;

const dealt = new Map();

/** The deals of free play and the daily, with the time that each took. Parts share them. */
async function dealsOf(level) {
  const deal = (seed) => (level === 'daily' ? dealDaily(ask, seed) : dealFairly(ask, level, seed));
  if (!dealt.has(level)) dealt.set(level, await timed(seeds(DEALS), deal));
  return dealt.get(level);
}

async function dealing() {
  const rows = [];
  const random = seeded(1, 'fresh playouts');
  for (const level of [...LEVELS, 'classic', 'daily']) {
    const runs = await dealsOf(level);
    const cleared = runs.map(({ value }) =>
      shareOf(seeds(200), () => clearsCarelessly(value.cells, random)),
    );
    rows.push({
      Level: level,
      ...spread(runs.map(({ ms }) => ms)),
      'Careless clears': percent(mean(cleared)),
      'On the worst deal': percent(Math.min(...cleared)),
    });
  }
  printTable(`Dealing, ${DEALS} seeds each (CPU time)`, rows);
}

/** The pairs that each simulated player of free play chooses among. */
const choosers = {
  careless: (_, pairs) => pairs,
  // One move of thought: the pair that leaves the most digits lined up with their partners.
  careful(cells, pairs) {
    const weights = pairs.map((pair) => weigh(cells, pair));
    const least = Math.min(...weights);
    return pairs.filter((_, index) => weights[index] === least);
  },
};

/** The Generates that a game takes with no tool. Infinity when it freezes, or takes over eight. */
function generatesTaken(cells, choose, random) {
  let generates = 0;
  while (!isClear(cells)) {
    const pairs = choose(cells, pairsOf(cells));
    if (pairs.length === 0 && (isFrozen(cells) || cells.length > 300 || ++generates > 8)) {
      return Infinity;
    }
    cells = after({ cells }, pairs.length ? pairs[random(0, pairs.length - 1)] : 'generate').cells;
  }
  return generates;
}

async function stars() {
  const rows = [];
  const random = seeded(1, 'stars');
  for (const level of [...LEVELS, 'classic', 'daily']) {
    const deals = (await dealsOf(level)).map(({ value }) => value);
    const [, two, three] = MARKS[deals[0].level];
    const games = { solver: deals.map(({ line }) => generatesIn(line)) };
    for (const [name, choose] of Object.entries(choosers)) {
      games[name] = deals.flatMap(({ cells }) =>
        seeds(10).map(() => generatesTaken(cells, choose, random)),
      );
    }
    const shares = (taken) =>
      [three, two, 8].map((most) => Math.round(100 * shareOf(taken, (used) => used <= most)));
    rows.push({
      Level: level,
      Marks: `${three}, ${two}`,
      Careless: shares(games.careless).join(' / '),
      Careful: shares(games.careful).join(' / '),
      Solver: shares(games.solver).join(' / '),
    });
  }
  printTable('Stars: % of games with three / at least two / at least one', rows);
}

function line() {
  const rows = seeds(6).map((zone) => {
    const deals = stations.slice(zone * 10, zone * 10 + 10);
    const course = (player) => {
      const chances = deals.map((deal) => survey(deal, player).chance);
      const [first, last] = [chances[0], chances[9]].map(percent);
      return `${first}, ${percent(mean(chances.slice(0, 5)))}, ${percent(mean(chances.slice(5)))}, ${last}`;
    };
    return {
      Zone: zone + 1,
      'First pair wins': deals.filter((deal) => survey(deal, firstPair).chance).length,
      Careless: course(careless),
      Careful: course(careful),
      'Most positions': Math.max(...deals.map((deal) => survey(deal, careless).positions)),
    };
  });
  printTable('Chance of three stars: first station, first five, last five, last station', rows);
}

/** A fresh deal after three random moves, the first of them off its stored solution. */
async function strayed(seed: number) {
  const random = seeded(seed, 'stray');
  const { cells: start, line } = await dealLevel(ask, LEVELS[seed % LEVELS.length], seed);
  let cells = start;
  for (let turn = 0; turn < 3 && !isClear(cells); turn++) {
    const pairs = pairsOf(cells).filter((pair) => turn > 0 || String(pair) !== String(line[0]));
    cells = after({ cells }, pairs.length ? pairs[random(0, pairs.length - 1)] : 'generate').cells;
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
    'Three random moves off the stored solution': await Promise.all(seeds(120).map(strayed)),
    'Random, 61–120 digits': seeds(60).map((seed) => randomBoard(seed, 61, 120)),
    'Random, 61–120 cells, 40% cleared': seeds(60).map((seed) =>
      withoutClearedRows(randomBoard(seed, 61, 120, 40)),
    ),
    'Random, 200–400 digits': seeds(10).map((seed) => randomBoard(seed, 200, 400)),
    'Random, 3,000 digits': seeds(3).map((seed) => randomBoard(seed, 3000, 3000)),
  };
  const rows = [];
  for (const [name, boards] of Object.entries(sets)) {
    const runs = await timed(boards, (cells) => searches.thorough({ cells }));
    const found = runs.filter(
      ({ input, value }) => Array.isArray(value) && wins({ cells: input }, value),
    );
    rows.push({
      Positions: name,
      'Solution found': `${found.length} of ${runs.length}`,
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
    .getByText(/can be won|No solution/)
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
  runParts({ dealing, stars, line, hints, boards: () => inLab(longBoards) }, names);
