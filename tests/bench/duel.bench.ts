// `npm run bench -- duel [PART…] [GAMES]`: how fair Flood's duels are, and how strong its computers.
// The games are spread evenly over the three sizes, with and without islands.
import { seeded } from '../../src/engine/random.ts';
import { gains } from '../../src/games/flood/model/board.ts';
import { boardOf } from '../../src/games/flood/model/duel/boards.ts';
import { DUEL_SIDES, HEAD_START } from '../../src/games/flood/model/duel/modes.ts';
import * as duel from '../../src/games/flood/model/duel/rules.ts';
import { chooseColour, computers, trialGame } from '../../src/games/flood/solver/duel/computer.ts';
import { fairRecipe } from '../../src/games/flood/solver/duel/dealer.ts';
import { Position } from '../../src/games/flood/solver/duel/position.ts';
import { cpuMs, mean, median, printTable, runParts } from './report.ts';

const random = seeded(0, 'duel bench');

/** Takes the most cells, misjudging each colour by up to 40%, as Solo's careless player does. */
function careless(position) {
  const colours = position.moves();
  const seeming = colours.map((colour) => position.gainOf(colour) * random(600, 1400));
  return colours[seeming.indexOf(Math.max(...seeming))];
}
const players = { careless, ...computers };

function timed(work, times) {
  const before = cpuMs();
  const result = work();
  times.push(cpuMs() - before);
  return result;
}

const dealMs = [];
const dealsOf = (games, choose) =>
  Array.from({ length: games }, (_, seed) => {
    const recipe = { side: DUEL_SIDES[seed % 3], islands: seed % 6 >= 3, seed };
    return { ...recipe, board: boardOf(choose(recipe)) };
  });

const opening = ({ board }) => new Position({ board, seat: 0, idle: 0 });

/** The mean of the deals' points as a percentage: over all of them, and by kind of board. */
function shares(deals, pointsOf) {
  const points = deals.map(pointsOf);
  const share = (fits) => (100 * mean(points.filter((_, at) => fits(deals[at])))).toFixed(1);
  return {
    All: share(() => true),
    ...Object.fromEntries(
      DUEL_SIDES.map((size) => [`${size}×${size}`, share(({ side }) => side === size)]),
    ),
    Islands: share(({ islands }) => islands),
  };
}

function fairness(deals) {
  const starter = (name) => (deal) =>
    trialGame(opening(deal), [players[name], players[name]], random);
  const unchosen = dealsOf(deals.length, (recipe) => recipe);
  printTable(`The starter's share of the points, in % of ${deals.length} games`, [
    { Players: 'normal, on random boards', ...shares(unchosen, starter('normal')) },
    ...Object.keys(computers).map((name) => ({ Players: name, ...shares(deals, starter(name)) })),
  ]);
}

function strengths(deals) {
  const meetings = [
    ['careless', 'easy'],
    ['normal', 'easy'],
    ['master', 'normal'],
  ];
  printTable(
    `The first-named's share of the points, in % of ${deals.length} games, starting half of them`,
    meetings.map((names) => {
      const [one, other] = names.map((name) => players[name]);
      const pointsOf = (deal, at) =>
        at % 12 < 6
          ? trialGame(opening(deal), [one, other], random)
          : 1 - trialGame(opening(deal), [other, one], random);
      return { Match: names.join(' v '), ...shares(deals, pointsOf) };
    }),
  );
}

/** Plays by the game's own rules, where a player is given the whole state. Gives the verdict for seat 0. */
function verdictOf(deal, choosers) {
  let state = duel.duelRules.start({ variant: 'two', starter: 0, ...deal });
  while (!duel.isDecided(state)) {
    const colour = choosers[duel.seatToPlay(state)](state);
    state = duel.duelRules.step(state, { type: 'paint', colour });
  }
  return duel.duelRules.outcome(state).verdict;
}

const computer = (strength) => (state) => chooseColour(strength, duel.turnOf(state));

/** Takes as many as it can of the cells opposite those that the other player holds, and else the most. */
function mirror({ boards }) {
  const board = boards.at(-1);
  const theirs = duel.heldBy(board, 0);
  const taken = gains(board, duel.sourceOf(board, 1));
  const worth = (colour) =>
    100 * taken[colour].filter((cell) => theirs.has(board.length - 1 - cell)).length +
    taken[colour].length;
  return duel.openColours(board).toSorted((one, other) => worth(other) - worth(one))[0];
}

function tactics(deals) {
  const tally = (play) => {
    const verdicts = deals.map(play);
    const share = (one) => (100 * mean(verdicts.map((verdict) => +(verdict === one)))).toFixed(1);
    return { Won: share('won'), Tied: share('tied'), Lost: share('lost') };
  };
  const given = ({ board, side }) => ({ board, headStart: { seat: 1, moves: HEAD_START[side] } });
  printTable(`Normal as the starter, in % of ${deals.length} games`, [
    {
      Against: 'a mirror',
      ...tally(({ board }) => verdictOf({ board }, [computer('normal'), mirror])),
    },
    {
      Against: 'easy with a head start',
      ...tally((deal) => verdictOf(given(deal), [computer('normal'), computer('easy')])),
    },
  ]);
}

function speed(deals) {
  const moveMs = [];
  const master = (state) => timed(() => computer('master')(state), moveMs);
  for (const { board } of deals.slice(0, 60)) verdictOf({ board }, [master, computer('normal')]);
  const row = (Work, times) => ({
    Work,
    Samples: times.length,
    'Median ms': median(times),
    'Worst ms': Math.max(...times),
  });
  printTable('CPU time', [row('A fair deal', dealMs), row("Master's move", moveMs)]);
}

export default async function (args) {
  const games = Number(args.find((arg) => /^\d+$/.test(arg)) ?? 1000);
  const deals = dealsOf(games, (recipe) => timed(() => fairRecipe(recipe), dealMs));
  const names = args.filter((arg) => !/^\d+$/.test(arg));
  await runParts({ fairness, strengths, tactics, speed }, names, deals);
}
