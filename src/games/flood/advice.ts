import type { Board } from './board.ts';
import type { Deal, Hint } from './rules.ts';
import { solve } from './solver.ts';

/** The colour that was better than a move, or null where the move lost nothing. */
export type Better = number | null;

/** A deal is within the node bound, and a position reached from it is all but always easier. */
function solveAgain(board: Board): number[] {
  const solution = solve(board);
  if (!solution) throw new Error('Too many nodes.');
  return solution;
}

/** An optimal move from the latest of these boards that can still be flooded within par. */
export function findHint({ par, solution }: Deal, boards: Board[]): Hint {
  const made = boards.length - 1;
  for (let move = made; move > 0; move--) {
    const rest = solveAgain(boards[move]!);
    if (move + rest.length <= par) return { undos: made - move, colour: rest[0]! };
  }
  return { undos: made, colour: solution[0]! };
}

/** Judges each move of a game. One that leaves the shortest solution no shorter has cost a move. */
export function findBetter({ solution }: Deal, boards: Board[]): Better[] {
  const solutions = [solution, ...boards.slice(1).map(solveAgain)];
  return solutions.slice(1).map((after, move) => {
    const before = solutions[move]!;
    return after.length < before.length ? null : before[0]!;
  });
}
