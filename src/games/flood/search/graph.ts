import { colourAt, COLOURS, neighbours, sideOf, type Board } from '../board.ts';

/** The 32-bit words in a set of regions: enough for 14×14 cells that all stand alone. */
export const WORDS = 7;

/** A board as its same-colour regions. Each array holds sets of `WORDS` words, one after another. */
export interface Graph {
  /** How many words of a set this board uses. */
  words: number;
  /** The player's region, as a set. */
  own: Int32Array;
  /** For each region, those that it touches. One of several cells touches itself. */
  touching: Int32Array;
  /** For each colour, its regions. */
  coloured: Int32Array;
  /** For each colour, all that its regions touch. */
  bordering: Int32Array;
}

/** Each cell's region, counted outward from the corner, from 1. */
function findRegions(board: Board, side: number) {
  const regionAt = new Uint8Array(board.length);
  const seeds = [0];
  let count = 0;
  for (const seed of seeds) {
    if (regionAt[seed]) continue;
    regionAt[seed] = ++count;
    const cells = [seed];
    for (const cell of cells) {
      for (const next of neighbours(cell, side)) {
        if (regionAt[next]) continue;
        const joins = board[next] === board[seed];
        if (joins) regionAt[next] = count;
        (joins ? cells : seeds).push(next);
      }
    }
  }
  return { regionAt, count };
}

function add(sets: Int32Array, set: number, region: number) {
  sets[set * WORDS + (region >> 5)]! |= 1 << region;
}

/**
 * Regions are numbered from the farthest inward. A frontier then spans few words, and the first
 * word nearly always settles whether a colour can be wiped out.
 */
export function graphOf(board: Board): Graph {
  const side = sideOf(board);
  const { regionAt, count } = findRegions(board, side);
  const own = new Int32Array(WORDS);
  const touching = new Int32Array(count * WORDS);
  const coloured = new Int32Array(COLOURS.length * WORDS);
  const bordering = new Int32Array(COLOURS.length * WORDS);

  for (let cell = 0; cell < board.length; cell++) {
    const region = count - regionAt[cell]!;
    const colour = colourAt(board, cell);
    add(coloured, colour, region);
    for (const next of neighbours(cell, side)) {
      add(touching, region, count - regionAt[next]!);
      add(bordering, colour, count - regionAt[next]!);
    }
  }
  add(own, 0, count - 1);
  return { words: Math.ceil(count / 32), own, touching, coloured, bordering };
}
