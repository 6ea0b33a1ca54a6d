import { COLOURS, gains, isFlooded, paint, type Board, type Twists } from './board.ts';
import type { Deal } from './rules.ts';

/** The colours that take the most cells, lowest first. */
export function greediest(board: Board, twists: Twists): number[] {
  const sizes = gains(board, twists).map((cells) => cells.length);
  const most = Math.max(...sizes);
  return COLOURS.filter((colour) => sizes[colour] === most);
}

/** Whether always taking the most cells wins within `moves`. Ties go every way, or to the lowest. */
export function greedWins(deal: Deal, moves: number, everyTie: boolean): boolean {
  const followers = (board: Board) =>
    greediest(board, deal)
      .slice(0, everyTie ? undefined : 1)
      .map((colour) => paint(board, colour, deal));

  let boards = [deal.board];
  for (let move = 0; move < moves; move++) {
    boards = [...new Set(boards.flatMap(followers))];
    if (boards.some((board) => isFlooded(board, deal))) return true;
  }
  return false;
}
