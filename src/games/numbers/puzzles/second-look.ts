/** Turns the move that cost a round a star into a puzzle of one move. */
import type { Move, Solution } from '../model/cells.ts';
import type { Deal } from '../model/deal.ts';
import { after, legalMoves, puzzleOf, type Puzzle } from '../model/puzzle.ts';
import type { Action } from '../model/state.ts';
import { keptSteps, moveAt, stepsOf, type Step } from '../model/steps.ts';
import { exactSearch } from '../solver/exact.ts';

/** Null where no move is proved to have cost one. */
export function secondLook(deal: Deal, actions: readonly Action[]): Deal | null {
  if (deal.question) return null;
  const steps = stepsOf(deal, actions);
  // In free play a star goes with one Generate too many, so the puzzle allows only those before it.
  const most = deal.marks?.[2];
  const puzzleAt = ({ position, generates }: Step): Puzzle =>
    most === undefined
      ? puzzleOf(position)
      : { cells: position.cells, generates: most - generates };
  // Its early positions are too large to search completely, so it is read from the end.
  const candidates =
    most !== undefined
      ? keptSteps(steps)
          .filter(({ generates }) => generates <= most)
          .reverse()
      : steps;

  for (const step of candidates) {
    const slip = moveAt(step);
    if (!slip) continue;
    const puzzle = puzzleAt(step);
    const finding = exactSearch(puzzle);
    if (finding === 'unknown') return null;
    if (finding === 'lost') continue;
    // A Generate too many is no move of the puzzle, whose board would give the answer away.
    if (slip === 'generate' && puzzle.generates === 0) return null;
    if (exactSearch(after(puzzle, slip)) === 'lost') return questionAt(puzzle, slip);
    if (most !== undefined) return null;
  }
  return null;
}

/** Every move is searched, so that any that keeps the star counts as right. */
function questionAt(puzzle: Puzzle, slip: Move): Deal | null {
  const wins: Solution[] = [];
  for (const move of legalMoves(puzzle)) {
    const finding = exactSearch(after(puzzle, move));
    if (finding === 'unknown') return null;
    if (finding !== 'lost') wins.push([move, ...finding]);
  }
  const { cells, generates, diagonals, gems, pairs } = puzzle;
  return {
    cells,
    generates,
    ...(diagonals && { diagonals }),
    ...(gems && { gems, pairs }),
    level: 'second-look',
    scored: false,
    question: { wins, slip },
  };
}
