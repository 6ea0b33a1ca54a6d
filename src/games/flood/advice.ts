import type { Board } from './board.ts';
import type { Deal, Hint } from './rules.ts';
import { solve } from './solver.ts';

/** The colour that was better than a move, or null where the move lost nothing. */
export type Better = number | null;

/** Throws past the node bound. That is rare: the deal was solved within it, and moves simplify it. */
function solveAgain(board: Board, deal: Deal): number[] {
  const solution = solve(board, deal);
  if (!solution) throw new Error('Too many nodes.');
  return solution;
}

/** An optimal move from the latest of these boards that can still be flooded within par. */
export function findHint(deal: Deal, boards: Board[]): Hint {
  const made = boards.length - 1;
  for (let move = made; move > 0; move--) {
    const rest = solveAgain(boards[move]!, deal);
    if (move + rest.length <= deal.par) return { undos: made - move, colour: rest[0]! };
  }
  return { undos: made, colour: deal.solution[0]! };
}

/** Judges each move of a game. One that leaves the shortest solution no shorter has cost a move. */
export function findBetter(deal: Deal, boards: Board[]): Better[] {
  const solutions = [deal.solution, ...boards.slice(1).map((board) => solveAgain(board, deal))];
  return solutions.slice(1).map((after, move) => {
    const before = solutions[move]!;
    return after.length < before.length ? null : before[0]!;
  });
}
