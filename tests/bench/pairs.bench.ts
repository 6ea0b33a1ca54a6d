// `npm run bench -- pairs [PART…] [GAMES]`: the strengths, free play's star marks, and the line.
import { dealer } from '../../src/games/pairs/model/dealer.ts';
import { sides } from '../../src/games/pairs/model/stars.ts';
import line from '../../src/games/pairs/puzzles/line.ts';
import { marksFor, memories, simulate } from '../../src/games/pairs/solver/simulation.ts';
import { playOut, starShares, tally } from '../support/pairs.ts';
import { mean, printTable, runParts } from './report.ts';

const meetings = [
  ['normal', 'easy'],
  ['master', 'normal'],
  ['master', 'perfect'],
];
const zones = ['Glimpse', 'Rivals', 'Triples'];
/** Beyond the seeds that the marks were made from. */
const FRESH = 1000;

const bySide = (measure) =>
  Object.fromEntries(sides.map((side) => [`${side}×${side}`, measure(side)]));

const byMemory = (measure) =>
  Object.fromEntries(
    Object.values(memories).map((capacity) => [`${capacity} tiles`, measure(capacity)]),
  );

function strengths(games = 4000) {
  const percent = (amount) => ((100 * amount) / games).toFixed(1);
  printTable(
    `Won / tied / lost, in % of ${games} games a cell, starts alternating ` +
      `(standard error at most ${(50 / Math.sqrt(games)).toFixed(1)})`,
    meetings.map((players) => ({
      Match: players.join(' v '),
      ...bySide((side) =>
        Object.values(tally(side, players, games))
          .map(percent)
          .join(' / '),
      ),
    })),
  );

  const turnsAlone = (side) =>
    Array.from({ length: games }, (_, seed) => playOut(side, seed, ['perfect']).turns);
  printTable(`Solo, mean of ${games} games a cell`, [
    { Player: 'perfect, turns', ...bySide((side) => mean(turnsAlone(side))) },
  ]);
}

function marks(games) {
  printTable(
    'The most slips for two / three stars, by simulation',
    ['solo', 'computer'].map((mode) => ({
      Mode: mode,
      ...bySide((side) =>
        marksFor((seed) => dealer.deal({ mode, side: String(side) }, seed), games).join(' / '),
      ),
    })),
  );
}

function stations(games = 200) {
  const numbers = Array.from({ length: 10 * zones.length }, (_, at) => at + 1);
  const shares = numbers.map((number) =>
    byMemory((capacity) => starShares(number, capacity, games, FRESH)),
  );
  const sharesOf = (number, capacity) => shares[number - 1][`${capacity} tiles`];
  const turnsAt = (number) =>
    mean(
      Array.from(
        { length: games },
        (_, game) => simulate(line.deal(number, FRESH + game), memories.medium).state.turns,
      ),
    );

  printTable(
    `% of ${games} tries that earn one / two / three stars, by memory`,
    numbers.map((number) => ({
      Station: number,
      [`Turns, ${memories.medium} tiles`]: Math.round(turnsAt(number)),
      ...byMemory((capacity) =>
        sharesOf(number, capacity)
          .map((share) => Math.round(100 * share))
          .join(' / '),
      ),
    })),
  );
  printTable(
    'Mean stars a try, by memory',
    zones.map((zone, at) => ({
      Zone: zone,
      ...byMemory((capacity) => {
        const inZone = numbers.slice(10 * at, 10 * at + 10);
        return 3 * mean(inZone.flatMap((number) => sharesOf(number, capacity)));
      }),
    })),
  );
}

export default async function (args) {
  const isPart = (arg) => /^[a-z]/.test(arg);
  const count = args.find((arg) => !isPart(arg));
  const games = count === undefined ? undefined : Number(count);
  if (games !== undefined && (!Number.isInteger(games) || games < 1)) {
    throw new Error(`The number of games must be a whole number above 0, not "${count}".`);
  }
  await runParts({ strengths, marks, stations }, args.filter(isPart), games);
}
