import {
  colourAt,
  COLOURS,
  goalsOf,
  neighbours,
  springsOf,
  type Board,
  type Twists,
} from '../model/board.ts';

/** The 32-bit words in a set of regions: enough for 14×14 lone cells and 28 passengers. */
export const WORDS = 7;

/** A seventh colour, which is never played. See `graphOf`. */
export const TARGET = COLOURS.length;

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
  /** The colours, one bit each, that can be played but need not be wiped out. */
  optional: number;
  /** Each cell's region, or -1 for a cell that cannot be reached. */
  regionAt: Int16Array;
}

/** Numbers the regions from the farthest to the player's own, which holds every spring. */
function findRegions(board: Board, twists: Twists) {
  const order = new Int16Array(board.length);
  const springs = springsOf(board, twists);
  const seeds = [...springs];
  let count = 0;
  for (const seed of seeds) {
    if (order[seed]) continue;
    const cells = ++count === 1 ? [...springs] : [seed];
    for (const cell of cells) order[cell] = count;
    for (const cell of cells) {
      for (const next of neighbours(board, twists, cell)) {
        if (order[next]) continue;
        const joins = board[next] === board[seed];
        if (joins) order[next] = count;
        (joins ? cells : seeds).push(next);
      }
    }
  }
  for (let cell = 0; cell < board.length; cell++) {
    order[cell] = order[cell] ? count - order[cell]! : -1;
  }
  return { regionAt: order, count };
}

function add(sets: Int32Array, set: number, region: number) {
  sets[set * WORDS + (region >> 5)]! |= 1 << region;
}

/**
 * The graph of a board, or null if a cell that must be flooded cannot be reached. With the farthest
 * regions first, a frontier spans few words, and the first word nearly always settles whether a
 * colour can be wiped out.
 *
 * Water, springs and tunnels only change which regions touch. Each passenger gets one more region,
 * a target, which touches that passenger's cell alone. All the targets are within reach exactly
 * when all the passengers are flooded, so the search has just that one colour to wipe out.
 */
export function graphOf(board: Board, twists: Twists): Graph | null {
  const { regionAt, count } = findRegions(board, twists);
  if (goalsOf(board, twists).some((cell) => regionAt[cell]! < 0)) return null;

  const { passengers = [] } = twists;
  const total = count + passengers.length;
  const own = new Int32Array(WORDS);
  const touching = new Int32Array(total * WORDS);
  const coloured = new Int32Array((TARGET + 1) * WORDS);
  const bordering = new Int32Array((TARGET + 1) * WORDS);

  for (let cell = 0; cell < board.length; cell++) {
    const region = regionAt[cell]!;
    if (region < 0) continue;
    const colour = colourAt(board, cell);
    add(coloured, colour, region);
    for (const next of neighbours(board, twists, cell)) {
      add(touching, region, regionAt[next]!);
      add(bordering, colour, regionAt[next]!);
    }
  }
  for (const [index, cell] of passengers.entries()) {
    add(coloured, TARGET, count + index);
    add(touching, regionAt[cell]!, count + index);
  }
  add(own, 0, count - 1);
  const optional = twists.passengers ? (1 << TARGET) - 1 : 0;
  return { words: Math.ceil(total / 32), own, touching, coloured, bordering, optional, regionAt };
}
