import { colourAt, COLOURS, neighbours, sideOf, type Board } from '../board.ts';

/** The 32-bit words in a set of regions: enough for 14×14 cells that all stand alone. */
export const WORDS = 7;

/** A board as its same-colour regions. Each array holds sets of `WORDS` words, one after another. */
export interface Graph {
  /** How many words of a set this board uses. */
  words: number;
  /** For each region, those that it touches. Region 0 is the player's. */
  touching: Int32Array;
  /** For each colour, its regions, leaving out the player's. */
  coloured: Int32Array;
  /** For each colour, all that its regions touch. */
  bordering: Int32Array;
}

function add(sets: Int32Array, set: number, region: number) {
  sets[set * WORDS + (region >> 5)]! |= 1 << region;
}

/** Regions are numbered outward from the corner, so that a frontier spans few words. */
export function graphOf(board: Board): Graph {
  const side = sideOf(board);
  const regionAt = new Int16Array(board.length).fill(-1);
  const touching = new Int32Array(board.length * WORDS);
  const coloured = new Int32Array(COLOURS.length * WORDS);
  const bordering = new Int32Array(COLOURS.length * WORDS);
  const seeds = [0];
  let regions = 0;

  for (const seed of seeds) {
    if (regionAt[seed]! >= 0) continue;
    const region = (regionAt[seed] = regions++);
    const colour = colourAt(board, seed);
    if (region > 0) add(coloured, colour, region);
    const cells = [seed];
    for (const cell of cells) {
      for (const next of neighbours(cell, side)) {
        const other = regionAt[next]!;
        if (other >= 0 && other !== region) {
          add(touching, region, other);
          add(touching, other, region);
          add(bordering, colour, other);
          add(bordering, colourAt(board, next), region);
        } else if (board[next] !== board[seed]) {
          seeds.push(next);
        } else if (other < 0) {
          regionAt[next] = region;
          cells.push(next);
        }
      }
    }
  }
  return { words: Math.ceil(regions / 32), touching, coloured, bordering };
}
