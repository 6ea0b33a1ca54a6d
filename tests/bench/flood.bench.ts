// `flood` measures the solver and dealer on each size, and then simulated players on the sizes and
// the line. `flood --players` does only the players, `flood FILE` solves a file of boards, and
// `flood --tail COUNT` shows how near that many random 14×14 boards come to the node bound.
import { readFileSync } from 'node:fs';
import { seeded } from '../../src/engine/random.ts';
import { movesToWin, sideOf } from '../../src/games/flood/model/board.ts';
import { boardProblem } from '../../src/games/flood/model/link.ts';
import { SIZES } from '../../src/games/flood/model/rules.ts';
import { deal } from '../../src/games/flood/solver/dealer.ts';
import { createNodes, MAX_NODES, SLOT_BITS } from '../../src/games/flood/solver/nodes.ts';
import { solve } from '../../src/games/flood/solver/solve.ts';
import { t } from '../support/messages.ts';
import { plainBound } from './flood-baseline.ts';
import { rateSizes, rateZones } from './flood-players.ts';
import { cpuMs, mean, median, percentile, printTable } from './report.ts';

const BOARDS = 1000;
/** The plain bound is too slow for as many of the large boards. */
const BASELINE_BOARDS = { 12: 100, 14: 20 };

const before = process.memoryUsage().arrayBuffers;
const nodes = createNodes();
const storeBytes = process.memoryUsage().arrayBuffers - before;

/** What a search has written to: the store's fixed part, and a share of the rest. */
const fixedBytes = 4 << SLOT_BITS;
const bytesUsed = () => fixedBytes + ((storeBytes - fixedBytes) * nodes.count) / MAX_NODES;

function randomBoards(side, count) {
  const random = seeded(side, 'bench');
  const board = () => Array.from({ length: side * side }, () => random(0, 5)).join('');
  return Array.from({ length: count }, board);
}

function timed(work) {
  const start = cpuMs();
  return { value: work(), ms: cpuMs() - start };
}

function measure(board, search = {}) {
  const { value: solution, ms } = timed(() => solve(board, {}, { nodes, ...search }));
  if (solution && movesToWin(board, solution) < 0) throw new Error(`Unsolved: ${board}`);
  return { moves: solution?.length, ms, nodes: nodes.count, bytes: bytesUsed() };
}

const column = (runs, key) => runs.map((run) => run[key]);
const most = (runs, key) => percentile(column(runs, key), 1);

const summarise = (runs) => ({
  Boards: runs.length,
  'Median ms': median(column(runs, 'ms')),
  'Mean ms': mean(column(runs, 'ms')),
  'Worst ms': most(runs, 'ms'),
  'Mean nodes': Math.round(mean(column(runs, 'nodes'))),
  'Most nodes': most(runs, 'nodes'),
  'Most MB': most(runs, 'bytes') / 1e6,
  'Gave up': runs.filter(({ moves }) => moves === undefined).length,
});

function bySize() {
  const sizes = SIZES.map(({ side }) => {
    const runs = randomBoards(side, BOARDS).map((board) => ({ board, ...measure(board) }));
    const deals = Array.from({ length: 100 }, (_, seed) => timed(() => deal(side, seed)));
    return { side, Size: `${side}×${side}`, runs, deals };
  });
  printTable(
    'The solver, on random boards (CPU time)',
    sizes.map(({ Size, runs }) => ({ Size, ...summarise(runs) })),
  );
  printTable(
    'The same search with the plain bound',
    sizes.map(({ side, Size, runs }) => {
      const ours = runs.slice(0, BASELINE_BOARDS[side]);
      const plain = ours.map(({ board, moves }) => {
        const run = measure(board, { makeBound: plainBound });
        if ((run.moves ?? moves) !== moves) throw new Error(`The bounds disagree on ${board}`);
        return run;
      });
      const ratio = (key) => mean(column(plain, key)) / mean(column(ours, key));
      return { Size, ...summarise(plain), '× nodes': ratio('nodes'), '× time': ratio('ms') };
    }),
  );
  printTable(
    'Dealing from 100 seeds, redeals included',
    sizes.map(({ Size, deals }) => ({
      Size,
      'Median ms': median(column(deals, 'ms')),
      'Worst ms': most(deals, 'ms'),
    })),
  );
  console.log(`A full store of ${MAX_NODES} nodes takes ${(storeBytes / 1e6).toFixed(1)} MB.`);
}

function fail(message) {
  console.error(message);
  process.exit(2);
}

/** One board a line, in the digits 0 to 5, or 1 to 6 if the file has a 6 and no 0. */
function readBoards(file) {
  let text;
  try {
    text = readFileSync(file, 'utf8');
  } catch (error) {
    fail(`Cannot read ${file}: ${error.code}.`);
  }
  if (text.includes('6') && !text.includes('0'))
    text = text.replace(/[1-6]/g, (one) => `${one - 1}`);
  const lines = text.split('\n').map((line) => line.trim());
  for (const [index, line] of lines.entries()) {
    const problem = line && boardProblem(line);
    if (problem) fail(`${file}, line ${index + 1}: ${t(problem)}`);
  }
  const boards = lines.filter(Boolean);
  return boards.length ? boards : fail(`${file} holds no boards.`);
}

function fromFile(file) {
  const boards = readBoards(file);
  const runs = boards.map((board) => measure(board));
  const sides = [...new Set(boards.map(sideOf))].join(', ');
  printTable(`Boards of side ${sides}`, [summarise(runs)]);
  const solved = runs.filter(({ moves }) => moves !== undefined);
  const total = solved.reduce((sum, { moves }) => sum + moves, 0);
  console.log(`Total: ${total.toLocaleString('en')} moves, for ${solved.length} boards solved.`);
}

function tail(count) {
  if (!Number.isInteger(count) || count < 1) fail('--tail needs a number of boards.');
  const counts = randomBoards(14, count).map((board) => (solve(board, {}, { nodes }), nodes.count));
  const shares = [0.5, 0.9, 0.99, 0.999, 0.9999, 1];
  printTable(`Nodes on ${count} random 14×14 boards, against a bound of ${MAX_NODES}`, [
    Object.fromEntries(shares.map((share) => [`${share * 100}%`, percentile(counts, share)])),
  ]);
}

function ratePlayers() {
  rateSizes();
  rateZones();
}

export default async function run([first, second]) {
  if (first === '--tail') tail(Number(second));
  else if (first === '--players') ratePlayers();
  else if (first) fromFile(first);
  else {
    for (const board of randomBoards(13, 100)) measure(board); // Warms up the compiler.
    bySize();
    ratePlayers();
  }
}
