// Deals an Express puzzle: draws an outline, colours it until it holds an idea, and has the ladder
// play it. A puzzle that is too easy or too hard changes the size of the next one tried.
import type { Puzzle, PuzzleRequest } from '../../../../engine/contract/express.ts';
import { seeded, type Random } from '../../../../engine/random.ts';
import { gains, landOf, playOut } from '../../model/board.ts';
import { twistsIn } from '../../model/chart.ts';
import { reasonFor } from '../../model/reasons.ts';
import type { Deal } from '../../model/rules.ts';
import { greedWins } from '../../solver/greed.ts';
import { solveCheaply, type Budget } from '../../solver/solve.ts';
import { colourIn, startsAfresh, withoutEachTwist } from '../generate.ts';
import { solved, withKeyMoment } from './key-moment.ts';
import { difficultyOf } from './ladder.ts';
import { withMarks } from './marks.ts';
import { outlineOf } from './outlines.ts';

/** From this difficulty on, par allows one move over the optimum, and not two. */
const TIGHT_FROM = 550;
/** From this difficulty on, a puzzle has a key moment and greed loses it. */
export const IDEAS_FROM = 800;
/** How many more cells the tempting colour takes than any right one. */
const LEAST_LURE = 2;

/** The least and the most that the optimum may be, which keeps a puzzle between half a minute and three. */
const BEST = [4, 19] as const;
/** A puzzle this near to the difficulty that was asked for ends the search. */
const NEAR = 90;
const MAX_OUTLINES = 60;
const COLOURINGS = 80;
/** The solver's nodes for the colourings of one outline. */
const OUTLINE_NODES = 20_000;
/** After this much work, the nearest puzzle so far will do. */
const ENOUGH_NODES = 60_000;
/** What other work counts for, in nodes for each cell: a colouring, and the ladder's games. */
const COST = { colouring: 0.5, rating: 80 };

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

/** The cells and colours that tend to give this difficulty. */
function sizeFor(level: number, random: Random) {
  const cells = clamp(16 + (level - 400) / 24, 16, 110);
  return { cells, colours: clamp(Math.round(3 + (level + random(-200, 200) - 400) / 520), 3, 6) };
}

/** Whether each spring and tunnel, and having passengers, changes the optimum. */
const marksMatter = (deal: Deal): boolean =>
  withoutEachTwist(deal)
    .filter(([board]) => board === deal.board)
    .every(([board, twists]) => solveCheaply(board, twists)?.length !== deal.solution.length);

/** The deal with its key moment, if greed loses it and is sorely tempted there. */
function withIdea(plain: Deal, random: Random): Deal | null {
  const deal = greedWins(plain, plain.par, true) ? null : withKeyMoment(plain);
  if (!deal?.key) return null;
  const { move, tempting, right } = deal.key;
  const board = playOut(deal.board, deal.solution, deal)[move]!;
  const taken = gains(board, deal).map(({ length }) => length);
  if (right.some((colour) => taken[colour]! + LEAST_LURE > taken[tempting]!)) return null;
  // Heading for the far cells is much the commonest idea, so most of those make way for others.
  const common = reasonFor(board, deal, tempting, right[0]!)?.kind === 'far';
  return common && random(0, 2) > 0 ? null : deal;
}

/** A puzzle on one new outline, if one of a few ways to colour it will do. */
function tryOutline(
  level: number,
  request: PuzzleRequest,
  random: Random,
  budget: Budget,
): Deal | null {
  const { cells, colours } = sizeFor(level, random);
  const outline = outlineOf(cells, request.twists.includes('water'), random);
  const marks = withMarks(outline, request.twists, random);
  const spare = request.difficulty < TIGHT_FROM ? 2 : 1;
  for (let tries = 0; tries < COLOURINGS && budget.nodes > 0; tries++) {
    const board = colourIn(marks, colours, random);
    budget.nodes -= COST.colouring * cells;
    const deal = solved({ board, colours, spare, ...twistsIn(marks) }, budget);
    if (!deal || deal.solution.length < BEST[0] || deal.solution.length > BEST[1]) continue;
    const puzzle =
      request.difficulty < IDEAS_FROM ? (withKeyMoment(deal) ?? deal) : withIdea(deal, random);
    if (puzzle && startsAfresh(puzzle) && marksMatter(puzzle)) return puzzle;
  }
  return null;
}

/** An assumed pace: a first look that grows with the cells, and then a time for each move. */
const secondsFor = ({ board, solution }: Deal) =>
  Math.round(5 + 0.3 * landOf(board).length + 7 * solution.length);

export function dealPuzzle(request: PuzzleRequest): Puzzle<Deal> {
  const random = seeded(request.seed, 'express');
  const off = ({ difficulty }: Puzzle) => Math.abs(difficulty - request.difficulty);
  let level = request.difficulty;
  let nearest: Puzzle<Deal> | undefined;
  let used = 0;

  for (let tried = 0; tried < MAX_OUTLINES; tried++) {
    if (nearest && used > ENOUGH_NODES) break;
    const budget = { nodes: OUTLINE_NODES };
    const deal = tryOutline(level, request, random, budget);
    used += OUTLINE_NODES - budget.nodes;
    if (!deal) {
      // Ideas are rare on the smallest boards, and the largest can take too many moves or nodes.
      level += budget.nodes <= 0 ? -200 : level < 1500 ? 40 : -40;
      continue;
    }
    const puzzle = { deal, difficulty: difficultyOf(deal), seconds: secondsFor(deal) };
    if (!nearest || off(puzzle) < off(nearest)) nearest = puzzle;
    if (off(puzzle) <= NEAR) break;
    level += clamp((request.difficulty - puzzle.difficulty) / 2, -150, 300);
    used += COST.rating * landOf(deal.board).length;
  }
  if (!nearest) throw new Error('No puzzle was found.');
  return nearest;
}
