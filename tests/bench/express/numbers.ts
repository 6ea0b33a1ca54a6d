// These players search for real, where those that rate the puzzles only have odds of seeing a trap.
import { shuffled } from '../../../src/engine/random.ts';
import { TRIES } from '../../../src/games/numbers/model/levels.ts';
import { toPuzzleLink } from '../../../src/games/numbers/model/puzzle-link.ts';
import {
  after,
  isShortOfPairs,
  isSolved,
  keyOf,
  legalMoves,
} from '../../../src/games/numbers/model/puzzle.ts';

export { numbers as entry } from '../../../src/games/numbers/index.ts';
export { expressPuzzle as deal } from '../../../src/games/numbers/puzzles/express.ts';

export const identityOf = toPuzzleLink;
export const outlineOf = ({ cells }) => cells.replace(/[^0]/g, '#');

/** Thinks through at most `budget.left` positions, in random order: 'won', 'lost' or 'unsure'. */
function think(puzzle, budget, random, lost = new Set()) {
  if (isSolved(puzzle)) return 'won';
  if (isShortOfPairs(puzzle) || lost.has(keyOf(puzzle))) return 'lost';
  if (budget.left-- <= 0) return 'unsure';
  for (const move of shuffled(legalMoves(puzzle), random)) {
    const verdict = think(after(puzzle, move), budget, random, lost);
    if (verdict !== 'lost') return verdict;
  }
  lost.add(keyOf(puzzle));
  return 'lost';
}

/** Takes the first move that it cannot refute. Its attention varies from one move to the next. */
function winsTry(puzzle, attention, random) {
  while (puzzle && !isSolved(puzzle)) {
    const left = Math.floor((attention * random(1, 100)) / random(1, 100));
    puzzle = shuffled(legalMoves(puzzle), random)
      .map((move) => after(puzzle, move))
      .find((next) => think(next, { left }, random) !== 'lost');
  }
  return puzzle !== undefined;
}

/** At a dead end it starts over. It takes no Hint. */
const player = (attention) => ({
  name: `Thinks through ${attention}`,
  play(deal, random) {
    for (let stars = TRIES; stars > 0; stars--) if (winsTry(deal, attention, random)) return stars;
    return 0;
  },
});

export const players = [1, 3, 8, 24, 72].map(player);
