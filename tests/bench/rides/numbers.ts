import { stationStars } from '../../../src/games/numbers/model/modes.ts';
import { after, isSolved } from '../../../src/games/numbers/model/puzzle.ts';
import { careful, careless } from '../../../src/games/numbers/solver/players.ts';

const PLAYERS = { careless, careful };

/** Assumed, not measured: seconds to take in the board, to make a move, and to take one back. */
const PACE = {
  careless: { look: 5, move: 3, undo: 0.6 },
  careful: { look: 15, move: 6, undo: 0.6 },
};

/** After this many dead ends a player follows the hints. */
const TRIES = 3;

/** At a dead end the player goes back to the start by Undo. */
export function playStop(deal, skill: 'careless' | 'careful', random) {
  const pace = PACE[skill];
  let seconds = pace.look;
  for (let undos = 0; undos < TRIES; undos++) {
    let puzzle = deal;
    let made = 0;
    for (let moves; !isSolved(puzzle) && (moves = PLAYERS[skill](puzzle)).length > 0; made++) {
      puzzle = after(puzzle, moves[random(0, moves.length - 1)]);
    }
    seconds += made * pace.move;
    if (isSolved(puzzle)) return { stars: stationStars({ undos }), seconds };
    seconds += made * pace.undo;
  }
  seconds += deal.line.length * PACE.careless.move;
  return { stars: stationStars({ hints: 1 }), seconds };
}
