// Simulated players of five strengths ride Express. `npm run bench -- express flood` runs one game,
// and RUNS=1 makes it ten times quicker.
//
// Each game has a file in `express/` that exports:
// - `entry`: its catalogue entry, and `deal(request)`: what its worker runs
// - `players`: five of `{ name, play(deal, random) }`, weakest first, where `play` gives the stars.
//   They differ from the players that rate the puzzles.
// - `identityOf(deal)`: text that two puzzles share only if they are the same, and perhaps `outlineOf`
import { requestFor } from '../../src/engine/express.ts';
import { seeded } from '../../src/engine/random.ts';
import { expectedScore, rate, UNRATED } from '../../src/engine/rating.ts';
import { cpuMs, mean, median, percentile, printTable } from './report.ts';

const GAMES = ['flood', 'numbers', 'pairs', 'recall', 'bugs'];
const RUNS = Number(process.env.RUNS ?? 10);
const SETTLING = 20;
const PUZZLES = 40;

/** One player's first puzzles, from no rating. */
async function ride({ entry, deal }, player, run: number) {
  const random = seeded(run, entry.id, player.name);
  const played = [];
  const met = [];
  let rating = UNRATED;
  while (played.length < PUZZLES) {
    const wish = { rating: rating.points, aim: 'normal', met };
    const request = requestFor(entry.express, wish, random(0, 0xffffffff));
    const started = cpuMs();
    const puzzle = await deal(request);
    const dealMs = cpuMs() - started;
    const stars = player.play(puzzle.deal, random);
    met.push(...request.twists);
    rating = rate(rating, puzzle.difficulty, stars);
    played.push({ ...puzzle, stars, dealMs, rating: rating.points });
  }
  return played;
}

/** The rating at which these results are just what is expected. */
function longRunRating(played) {
  const surplus = (points) =>
    mean(played.map(({ stars, difficulty }) => stars / 3 - expectedScore(points, difficulty)));
  let [low, high] = [0, 4000];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (surplus(middle) > 0) low = middle;
    else high = middle;
  }
  return low;
}

const percent = (played, holds) => Math.round(100 * mean(played.map((one) => Number(holds(one)))));

function playerRow(player, runs) {
  const settled = runs.flatMap((played) => played.slice(SETTLING));
  const longRun = longRunRating(settled);
  return {
    Player: player.name,
    'Long-run rating': longRun,
    'Off after 20': median(runs.map((played) => Math.abs(played[SETTLING - 1].rating - longRun))),
    'Passed, %': percent(settled, ({ stars }) => stars > 0),
    'Three stars, %': percent(settled, ({ stars }) => stars === 3),
  };
}

function puzzlesRow({ identityOf, outlineOf }, played) {
  const distinct = (of) => new Set(played.map(({ deal }) => of(deal))).size;
  const [times, lengths] = ['dealMs', 'seconds'].map((what) => played.map((one) => one[what]));
  return {
    Puzzles: played.length,
    Repeats: played.length - distinct(identityOf),
    ...(outlineOf && { Outlines: distinct(outlineOf) }),
    'Dealing: median ms': Math.round(median(times)),
    'Worst ms': Math.round(percentile(times, 1)),
    'Length, s': `${percentile(lengths, 0)} to ${percentile(lengths, 1)}`,
  };
}

export default async function (names: string[]) {
  for (const id of names.length ? names : GAMES) {
    const game = await import(`./express/${id}.ts`);
    const rows = [];
    const all = [];
    for (const player of game.players) {
      const runs = [];
      for (let run = 0; run < RUNS; run++) runs.push(await ride(game, player, run));
      rows.push(playerRow(player, runs));
      all.push(...runs.flat());
    }
    printTable(`${id}: players, over ${RUNS} runs of ${PUZZLES} puzzles each`, rows);
    printTable(`${id}: their puzzles`, [puzzlesRow(game, all)]);
  }
}
