import type { Board } from './board.ts';
import type { Deal, Hint } from './rules.ts';
import { solve } from './solver.ts';

/** An optimal move from the latest of these boards that can still be flooded within par. */
export function findHint({ par, solution }: Deal, boards: Board[]): Hint {
  const made = boards.length - 1;
  for (let move = made; move > 0; move--) {
    const rest = solve(boards[move]!);
    if (!rest) throw new Error('This position is beyond the solver.');
    if (move + rest.length <= par) return { undos: made - move, colour: rest[0]! };
  }
  return { undos: made, colour: solution[0]! };
}

/** For each move of a game, the colour that was better, or null where the move lost nothing. */
export function findBetter({ solution }: Deal, boards: Board[]): (number | null)[] {
  let before = solution;
  return boards.slice(1).map((board) => {
    const rest = solve(board);
    if (!rest) throw new Error('This position is beyond the solver.');
    const better = rest.length < before.length ? null : before[0]!;
    before = rest;
    return better;
  });
}
