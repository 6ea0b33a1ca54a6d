import { hash } from '../../../engine/hash.ts';
import { seeded, shuffled, type Random } from '../../../engine/random.ts';
import {
  cellsOf,
  COLOURS,
  gains,
  greediest,
  isFlooded,
  landOf,
  movesToWin,
  paint,
  playOut,
  regionOf,
  springsOf,
  WATER,
  wipeable,
  type Board,
  type Twists,
} from '../model/board.ts';
import { coloursOf, type Deal, type Lesson } from '../model/rules.ts';
import { reasonFor } from '../model/reasons.ts';
import { greedWins } from '../solver/greed.ts';
import { AS_RELEASED, solve, solveCheaply } from '../solver/solve.ts';
import { readChart, twistsIn, type Chart } from '../model/chart.ts';

/** What a generated board must be like. */
export interface Spec {
  chart: Chart;
  colours: number;
  /** How many moves par allows over the optimum. */
  spare: number;
  /** The least and the most that the optimum may be. */
  best: readonly [number, number];
  lesson?: Lesson;
  /** Lets greedy play find the optimum, for a player's very first boards. */
  gentle?: boolean;
}

const MAX_TRIES = 5_000;

/** Colours a chart with about as many cells of each colour, and all its springs alike. */
export function colourIn(marks: string[], colours: number, random: Random): Board {
  const land = landOf(marks.join(''));
  const bag = shuffled(
    land.map((_, index) => index % colours),
    random,
  );
  const spring = random(0, colours - 1);
  return marks.map((mark) => (mark === WATER ? WATER : mark === 'S' ? spring : bag.pop())).join('');
}

/** The same board once for each of its twists, with that one taken away. */
export function withoutEachTwist(deal: Deal): [Board, Twists][] {
  const { board, springs = [], tunnels = [], passengers, colours = COLOURS.length } = deal;
  const but = <Item>(items: Item[], item: Item) => items.filter((other) => other !== item);
  const plainer: [Board, Twists][] = [];

  for (const spring of springs) {
    const others = but(springs, spring);
    plainer.push([board, { ...deal, springs: others.length ? others : springsOf(board, {}) }]);
  }
  for (const tunnel of tunnels) plainer.push([board, { ...deal, tunnels: but(tunnels, tunnel) }]);
  if (passengers) plainer.push([board, { springs: springsOf(board, deal), tunnels }]);
  if (board.includes(WATER)) {
    const random = seeded(hash(board));
    const dry = board.replaceAll(WATER, () => `${random(0, colours - 1)}`);
    plainer.push([dry, { ...deal, springs: springsOf(board, deal) }]);
  }
  return plainer;
}

/** Whether removing any one twist changes the optimum, to a solution that is not optimal here. */
function everyTwistMatters(deal: Deal): boolean {
  const best = deal.solution.length;
  return withoutEachTwist(deal).every(([board, twists]) => {
    const other = solve(board, twists, AS_RELEASED);
    return !other || (other.length !== best && movesToWin(deal.board, other, deal) !== best);
  });
}

/** Whether one colour takes the most cells, with no tie, and playing it wastes a move. */
function greedCosts(board: Board, deal: Deal, movesNeeded: number): boolean {
  const [biggest, tied] = greediest(board, deal);
  const after = paint(board, biggest!, deal);
  return tied === undefined && solveCheaply(after, deal)?.length === movesNeeded;
}

/** A lesson's sentence must be true of its board. */
const FITS_LESSON: Partial<Record<Lesson, (deal: Deal) => boolean>> = {
  start: (deal) => gains(deal.board).filter(({ length }) => length > 0).length === 1,
  wipe(deal) {
    const boards = playOut(deal.board, deal.solution);
    const move = boards.findIndex((board) => wipeable(board, deal).length > 0);
    const board = boards[move]!;
    const rest = deal.solution.length - move;
    return !isFlooded(board) && move <= 3 && greedCosts(board, deal, rest);
  },
  greed(deal) {
    const { board, solution } = deal;
    const sizes = gains(board).map(({ length }) => length);
    const biggest = sizes.indexOf(Math.max(...sizes));
    return (
      sizes[biggest]! >= sizes[solution[0]!]! + 2 &&
      reasonFor(board, deal, biggest, solution[0]!)?.kind === 'corner' &&
      greedCosts(board, deal, solution.length)
    );
  },
};

/** Whether every colour, passenger and tunnel mouth has still to be taken. */
export function startsAfresh(deal: Deal): boolean {
  const region = regionOf(deal.board, deal);
  const marked = [...(deal.passengers ?? []), ...(deal.tunnels ?? []).flat()];
  const inPlay = (colour: number) => cellsOf(deal.board, colour).some((cell) => !region.has(cell));
  return !marked.some((cell) => region.has(cell)) && coloursOf(deal).every(inPlay);
}

function isWorthPlaying(deal: Deal, { gentle, lesson }: Spec): boolean {
  return (
    startsAfresh(deal) &&
    ((lesson && FITS_LESSON[lesson]?.(deal)) ?? true) &&
    (gentle || !greedWins(deal, deal.solution.length, true)) &&
    everyTwistMatters(deal)
  );
}

/** The seed's first board that meets the spec, or null if none does within the bounds. */
export function generate(spec: Spec, seed: number): Deal | null {
  const { chart, colours, spare, best, lesson } = spec;
  const marks = readChart(chart);
  const twists = twistsIn(marks);
  const random = seeded(seed);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const board = colourIn(marks, colours, random);
    const solution = solveCheaply(board, twists, AS_RELEASED);
    if (!solution || solution.length < best[0] || solution.length > best[1]) continue;
    const par = solution.length + spare;
    const deal = { board, par, solution, colours, ...twists, ...(lesson && { lesson }) };
    if (isWorthPlaying(deal, spec)) return deal;
  }
  return null;
}
