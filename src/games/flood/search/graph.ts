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

export const newSet = (): Int32Array => new Int32Array(WORDS);

/** The colours, one bit each, that have a region in this set. */
export function coloursIn({ words, coloured }: Graph, set: Int32Array): number {
  let colours = 0;
  for (let word = 0; word < words; word++) {
    const bits = set[word]!;
    if (bits === 0) continue;
    for (let colour = 0; colour < 6; colour++) {
      if (bits & coloured[colour * WORDS + word]!) colours |= 1 << colour;
    }
  }
  return colours;
}

/**
 * Floods the regions in `fresh`, and then any of the `open` colours that can be wiped out. Leaves in
 * `fresh` what that brings within reach beyond `reached`, and returns the colours still open.
 *
 * The solver spends most of its time here, so the seven words are held in variables.
 */
// prettier-ignore
export function grow(graph: Graph, reached: Int32Array, fresh: Int32Array, open: number): number {
  const { words, touching, coloured, bordering } = graph;
  let a = reached[0]!, b = reached[1]!, c = reached[2]!, d = reached[3]!;
  let e = reached[4]!, f = reached[5]!, g = reached[6]!;

  for (let word = 0; word < words; word++) {
    for (let bits = fresh[word]!; bits !== 0; bits &= bits - 1) {
      const at = (word * 32 + 31 - Math.clz32(bits & -bits)) * 7;
      a |= touching[at]!; b |= touching[at + 1]!; c |= touching[at + 2]!; d |= touching[at + 3]!;
      e |= touching[at + 4]!; f |= touching[at + 5]!; g |= touching[at + 6]!;
    }
  }

  for (let unchecked = open; unchecked !== 0; ) {
    const colour = 31 - Math.clz32(unchecked);
    const at = colour * 7;
    unchecked ^= 1 << colour;
    if (
      coloured[at + 3]! & ~d || coloured[at + 2]! & ~c || coloured[at + 4]! & ~e ||
      coloured[at + 1]! & ~b || coloured[at]! & ~a || coloured[at + 5]! & ~f ||
      coloured[at + 6]! & ~g
    ) continue;
    a |= bordering[at]!; b |= bordering[at + 1]!; c |= bordering[at + 2]!; d |= bordering[at + 3]!;
    e |= bordering[at + 4]!; f |= bordering[at + 5]!; g |= bordering[at + 6]!;
    unchecked = open ^= 1 << colour;
  }

  fresh[0] = a ^ reached[0]!; fresh[1] = b ^ reached[1]!; fresh[2] = c ^ reached[2]!;
  fresh[3] = d ^ reached[3]!; fresh[4] = e ^ reached[4]!; fresh[5] = f ^ reached[5]!;
  fresh[6] = g ^ reached[6]!;
  return open;
}

/** Plays a colour from `reached`: as `grow`, with what it gains written to `gained`. */
export function play(
  graph: Graph,
  reached: Int32Array,
  colour: number,
  gained: Int32Array,
  open: number,
): number {
  const { words, coloured } = graph;
  for (let word = 0; word < words; word++)
    gained[word] = reached[word]! & coloured[colour * WORDS + word]!;
  return grow(graph, reached, gained, open);
}

export function isEmpty(set: Int32Array): boolean {
  return (set[0]! | set[1]! | set[2]! | set[3]! | set[4]! | set[5]! | set[6]!) === 0;
}

export function unite({ words }: Graph, one: Int32Array, other: Int32Array, into: Int32Array) {
  for (let word = 0; word < words; word++) into[word] = one[word]! | other[word]!;
}
