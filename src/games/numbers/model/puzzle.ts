/** A board with its twists and limits: the moves that it allows, and when it is won or stuck. */
import {
  clear,
  gemCount,
  generate,
  hasGem,
  isClear,
  isFrozen,
  isPair,
  pairsOf,
  type Cells,
  type Move,
  type Pair,
  type Solution,
} from './cells.ts';

/** A deal is a puzzle, as is each position after it. With `cells` alone it has no twist or limit. */
export interface Puzzle {
  cells: Cells;
  /** Pairs also run along diagonals. */
  diagonals?: boolean;
  /** Only the gems must go. */
  gems?: boolean;
  /** The Generates still allowed. Absent when there is no limit. */
  generates?: number;
  /** The pairs still allowed. Absent when there is no limit. */
  pairs?: number;
}

/**
 * Why no move can help: no Generate would ever bring a pair (`frozen`), the board is too long to
 * Generate (`full`), no Generate is allowed (`stuck`), or the pairs allowed are used up (`spent`).
 */
export type DeadEnd = 'frozen' | 'full' | 'stuck' | 'spent';

/** A limit on Generates makes every game end, so a search can try them all. */
export const isBounded = ({ generates }: Puzzle): boolean => generates !== undefined;

export const isSolved = ({ cells, gems }: Puzzle): boolean =>
  gems ? !hasGem(cells) : isClear(cells);

/** Too few pairs are left for the gems, so a search need go no further. */
export const isShortOfPairs = ({ cells, pairs }: Puzzle): boolean =>
  pairs !== undefined && gemCount(cells) > 2 * pairs;

export const canGenerate = ({ cells, generates, pairs }: Puzzle): boolean =>
  generates !== 0 && pairs !== 0 && generate(cells) !== null;

export const legalPairs = ({ cells, diagonals, pairs }: Puzzle, most = Infinity): Pair[] =>
  pairs === 0 ? [] : pairsOf(cells, most, diagonals);

/** The pairs in reading order, and then Generate. */
export const legalMoves = (puzzle: Puzzle): Move[] =>
  canGenerate(puzzle) ? [...legalPairs(puzzle), 'generate'] : legalPairs(puzzle);

export const isLegal = (puzzle: Puzzle, move: Move): boolean =>
  move === 'generate'
    ? canGenerate(puzzle)
    : puzzle.pairs !== 0 && isPair(puzzle.cells, move, puzzle.diagonals);

/** The puzzle after a legal move. */
export function after({ cells, diagonals, gems, generates, pairs }: Puzzle, move: Move): Puzzle {
  if (move === 'generate') {
    cells = generate(cells)!;
    if (generates) generates--;
  } else {
    cells = clear(cells, move).cells;
    if (pairs) pairs--;
  }
  return { cells, diagonals, gems, generates, pairs };
}

/** The puzzle alone, out of a deal or a position. */
export const puzzleOf = ({ cells, diagonals, gems, generates, pairs }: Puzzle): Puzzle => ({
  cells,
  diagonals,
  gems,
  generates,
  pairs,
});

/** Equal for two positions of one deal from which the same games can be played. */
export const keyOf = ({ cells, generates = -1, pairs = -1 }: Puzzle): string =>
  `${cells} ${generates} ${pairs}`;

/** Whether every move is legal, and the last one wins. */
export function wins(puzzle: Puzzle, solution: Solution): boolean {
  for (const move of solution) {
    if (isSolved(puzzle) || !isLegal(puzzle, move)) return false;
    puzzle = after(puzzle, move);
  }
  return isSolved(puzzle);
}

export const generatesIn = (solution: Solution): number =>
  solution.filter((move) => move === 'generate').length;

/** Why no pair can ever be made without help, or null when one may be. */
export function deadEnd(puzzle: Puzzle): DeadEnd | null {
  if (isSolved(puzzle) || legalPairs(puzzle, 1).length > 0) return null;
  if (puzzle.pairs === 0) return 'spent';
  if (isBounded(puzzle)) return canGenerate(puzzle) ? null : 'stuck';
  if (isFrozen(puzzle.cells)) return 'frozen';
  return canGenerate(puzzle) ? null : 'full';
}
