/**
 * Sets of regions, one bit each. The solver spends its time here, so the busiest functions spell
 * out a set's seven words instead of looping over them.
 */
import { COLOURS } from '../model/board.ts';
import { WORDS, type Graph } from './graph.ts';

export type Regions = Int32Array;

export const noRegions = (): Regions => new Int32Array(WORDS);

export const isEmpty = (set: Regions): boolean =>
  (set[0]! | set[1]! | set[2]! | set[3]! | set[4]! | set[5]! | set[6]!) === 0;

// prettier-ignore
export function unite(one: Regions, other: Regions, into: Regions): void {
  into[0] = one[0]! | other[0]!; into[1] = one[1]! | other[1]!; into[2] = one[2]! | other[2]!;
  into[3] = one[3]! | other[3]!; into[4] = one[4]! | other[4]!; into[5] = one[5]! | other[5]!;
  into[6] = one[6]! | other[6]!;
}

export function isWithin({ words }: Graph, set: Regions, other: Regions): boolean {
  for (let word = 0; word < words; word++) if (set[word]! & ~other[word]!) return false;
  return true;
}

export function sizeOf({ words }: Graph, set: Regions): number {
  let size = 0;
  for (let word = 0; word < words; word++) {
    const twos = set[word]! - ((set[word]! >>> 1) & 0x55555555);
    const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
    size += Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return size;
}

/** Writes the regions of one colour in this set to `into`. */
export function ofColour({ words, coloured }: Graph, set: Regions, colour: number, into: Regions) {
  for (let word = 0; word < words; word++)
    into[word] = set[word]! & coloured[colour * WORDS + word]!;
}

/** The colours, one bit each, that have a region in this set. */
export function coloursIn({ words, coloured }: Graph, set: Regions): number {
  let colours = 0;
  for (let word = 0; word < words; word++) {
    const bits = set[word]!;
    for (let colour = 0; bits !== 0 && colour < COLOURS.length; colour++) {
      if (bits & coloured[colour * WORDS + word]!) colours |= 1 << colour;
    }
  }
  return colours;
}

/**
 * Floods the regions in `taken`, and then each of the `open` colours that can be wiped out. Writes
 * to `gained` what that adds to `reached`, and returns the colours that are still open.
 */
// prettier-ignore
export function flood(
  graph: Graph, reached: Regions, taken: Regions, open: number, gained: Regions,
): number {
  const { words, touching, coloured, bordering } = graph;
  let a = reached[0]!, b = reached[1]!, c = reached[2]!, d = reached[3]!;
  let e = reached[4]!, f = reached[5]!, g = reached[6]!;

  for (let word = 0; word < words; word++) {
    for (let bits = taken[word]!; bits !== 0; bits &= bits - 1) {
      const at = (word * 32 + 31 - Math.clz32(bits & -bits)) * WORDS;
      a |= touching[at]!; b |= touching[at + 1]!; c |= touching[at + 2]!; d |= touching[at + 3]!;
      if (words > 4) { e |= touching[at + 4]!; f |= touching[at + 5]!; g |= touching[at + 6]!; }
    }
  }

  for (let unchecked = open; unchecked !== 0; ) {
    const colour = 31 - Math.clz32(unchecked);
    const at = colour * WORDS;
    unchecked ^= 1 << colour;
    if (
      coloured[at]! & ~a || coloured[at + 1]! & ~b || coloured[at + 2]! & ~c ||
      coloured[at + 3]! & ~d || coloured[at + 4]! & ~e || coloured[at + 5]! & ~f ||
      coloured[at + 6]! & ~g
    ) continue;
    a |= bordering[at]!; b |= bordering[at + 1]!; c |= bordering[at + 2]!; d |= bordering[at + 3]!;
    e |= bordering[at + 4]!; f |= bordering[at + 5]!; g |= bordering[at + 6]!;
    unchecked = open ^= 1 << colour;
  }

  gained[0] = a ^ reached[0]!; gained[1] = b ^ reached[1]!; gained[2] = c ^ reached[2]!;
  gained[3] = d ^ reached[3]!; gained[4] = e ^ reached[4]!; gained[5] = f ^ reached[5]!;
  gained[6] = g ^ reached[6]!;
  return open;
}
