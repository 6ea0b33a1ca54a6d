import { landOf } from '../../../src/games/flood/model/board.ts';
import { starsIn } from '../../../src/games/flood/model/stars.ts';
import { movesOver, PLAYERS } from '../../../src/games/flood/solver/players.ts';

/**
 * An assumed pace, in seconds: a first look at the board that grows with its cells, and then a
 * fixed time for each move.
 */
const PACE = {
  careless: { cell: 0.1, move: 3 },
  careful: { cell: 0.3, move: 7 },
};

export function playStop(deal, skill: 'careless' | 'careful', random) {
  const [over] = movesOver(deal, PLAYERS[skill], 1, random(0, 1e9));
  const needed = deal.solution.length + over;
  const { cell, move } = PACE[skill];
  return {
    stars: starsIn(deal, needed),
    seconds: cell * landOf(deal.board).length + move * Math.min(needed, deal.par),
  };
}
