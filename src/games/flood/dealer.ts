import { seeded } from '../../engine/random.ts';
import { COLOURS, gains, isFlooded, paint, sideOf, type Board } from './board.ts';
import { spareMoves, type Deal } from './rules.ts';
import { solve } from './solver.ts';

/** Up to this side, greedy play must fail however it breaks its ties. */
const EVERY_TIE_SIDE = 6;

/** The deal of exactly this board, or null when it is beyond the solver. */
export function dealOf(board: Board): Deal | null {
  const solution = solve(board);
  return solution && { board, par: solution.length + spareMoves(sideOf(board)), solution };
}

/** Whether always taking the most cells floods the board within `moves`. */
function greedWins(start: Board, moves: number): boolean {
  let boards = [start];
  for (let move = 0; move < moves; move++) {
    boards = [...new Set(boards.flatMap(greedyMoves))];
    if (boards.some(isFlooded)) return true;
  }
  return false;
}

function greedyMoves(board: Board): Board[] {
  const sizes = gains(board).map((cells) => cells.length);
  const tied = COLOURS.filter((colour) => sizes[colour] === Math.max(...sizes));
  const tried = sideOf(board) <= EVERY_TIE_SIDE ? tied : tied.slice(0, 1);
  return tried.map((colour) => paint(board, colour));
}

/**
 * The seed's first board that has every colour and takes thought. That depends on the optimum and
 * not on how it is found, so tuning the solver leaves the dailies alone.
 */
export function deal(side: number, seed: number): Deal {
  const random = seeded(seed);
  for (;;) {
    const cells = Array.from({ length: side * side }, () => random(0, COLOURS.length - 1));
    const dealt = new Set(cells).size === COLOURS.length && dealOf(cells.join(''));
    if (dealt && !greedWins(dealt.board, dealt.par)) return dealt;
  }
}
