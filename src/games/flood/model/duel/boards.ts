// A duel's board, from its size and a seed. A link holds only those, so what they give never changes.
import { seeded, type Random } from '../../../../engine/random.ts';
import { SEATS } from '../../../../engine/seats.ts';
import { COLOURS, landOf, neighbours, regionOf, WATER, type Board } from '../board.ts';
import { cornerOf } from './rules.ts';

export interface Recipe {
  side: number;
  islands: boolean;
  seed: number;
}

const LAND = '0';
/** How many cells of water are joined in one bay or lake. */
const BAY = 3;

/** The board as the other player sees it. */
export const turned = (board: Board): Board => [...board].reverse().join('');

/** Land in one piece, with the same water on each player's side and none beside a corner. */
function coastOf(side: number, random: Random): Board {
  const plain = LAND.repeat(side * side);
  const corners = SEATS.map((seat) => cornerOf(plain, seat));
  const dry = corners.flatMap((corner) => [corner, ...neighbours(plain, {}, corner)]);
  for (;;) {
    const cells = [...plain];
    for (let bay = 0; bay < side / 2 - 1; bay++) {
      let cell = random(0, cells.length - 1);
      for (let step = 0; step < BAY; step++) {
        cells[cell] = cells[cells.length - 1 - cell] = WATER;
        const around = neighbours(plain, {}, cell);
        cell = around[random(0, around.length - 1)]!;
      }
    }
    const coast = cells.join('');
    const isJoined = regionOf(coast).size === landOf(coast).length;
    if (isJoined && dry.every((cell) => coast[cell] === LAND)) return coast;
  }
}

/** Each player starts with one cell, and no neighbour of a corner has either corner's colour. */
function startsEvenly(board: Board): boolean {
  const corners = SEATS.map((seat) => cornerOf(board, seat));
  const held = corners.map((corner) => board[corner]);
  const beside = corners.flatMap((corner) => neighbours(board, {}, corner));
  return held[0] !== held[1] && beside.every((cell) => !held.includes(board[cell]));
}

/** The board with the starter's corner at the bottom left. Its colours have no symmetry to mirror. */
export function boardOf({ side, islands, seed }: Recipe): Board {
  const random = seeded(seed, 'duel');
  const shape = islands ? coastOf(side, random) : LAND.repeat(side * side);
  for (;;) {
    const board = shape.replaceAll(LAND, () => `${random(0, COLOURS.length - 1)}`);
    if (startsEvenly(board)) return board;
  }
}
