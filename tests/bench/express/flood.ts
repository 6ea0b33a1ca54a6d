import { toPuzzleLink } from '../../../src/games/flood/model/puzzle-link.ts';
import { starsEarned } from '../../../src/games/flood/solver/players.ts';

export { flood as entry } from '../../../src/games/flood/index.ts';
export { dealPuzzle as deal } from '../../../src/games/flood/puzzles/express/deal.ts';

/** None has the foresight and error of a player on the ladder. */
export const players = [
  { name: 'Grabs cells', foresight: 0, error: 70 },
  { name: 'Glances ahead', foresight: 1, error: 35 },
  { name: 'Looks 1 ahead', foresight: 1, error: 12 },
  { name: 'Looks 2 ahead', foresight: 2, error: 10 },
  { name: 'Looks 3 ahead', foresight: 3, error: 7 },
].map((player) => ({
  name: player.name,
  play: (deal, random) => starsEarned(deal, player, 1, random(0, 1e9))[0],
}));

export const identityOf = toPuzzleLink;

export const outlineOf = ({ board }) => board.replace(/\d/g, '#');
