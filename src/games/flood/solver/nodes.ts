import { WORDS } from './graph.ts';
import type { Regions } from './sets.ts';

/** The node bound. A node takes 43 bytes, so a full store is about 30 MB. */
export const MAX_NODES = 700_000;

export const SLOT_BITS = 15;

/**
 * Room for the positions that a search meets, numbered from 1 so that 0 can mean none. It is all
 * reserved at once, and the system supplies only the pages that get written.
 */
export function createNodes(capacity = MAX_NODES) {
  const size = capacity + 1;
  const sets = new Int32Array(size * WORDS);
  const parents = new Int32Array(size);
  const moves = new Uint8Array(size);
  /** A hash table: each slot's first node, and each node's next in its slot. */
  const slots = new Int32Array(1 << SLOT_BITS);
  const chained = new Int32Array(size);

  return {
    capacity,
    count: 0,
    /** Each node's next in its bucket of the queue. */
    queued: new Int32Array(size),
    /** The colours, one bit each, that must still be wiped out, and those still to try. */
    open: new Uint8Array(size),
    untried: new Uint8Array(size),

    clear(): void {
      this.count = 0;
      slots.fill(0);
    },

    /** Returns the new node, or 0 for a position that is already here. */
    add(set: Regions, parent: number, move: number): number {
      let mixed = 0;
      for (let word = 0; word < WORDS; word++) {
        mixed = Math.imul(mixed ^ (mixed >>> 15) ^ set[word]!, 0x9e3779b1);
      }
      const slot = mixed >>> (32 - SLOT_BITS);
      for (let node = slots[slot]!; node !== 0; node = chained[node]!) {
        let word = 0;
        while (word < WORDS && sets[node * WORDS + word] === set[word]) word++;
        if (word === WORDS) return 0;
      }

      const node = ++this.count;
      for (let word = 0; word < WORDS; word++) sets[node * WORDS + word] = set[word]!;
      chained[node] = slots[slot]!;
      slots[slot] = node;
      parents[node] = parent;
      moves[node] = move;
      return node;
    },

    read(node: number, into: Regions): void {
      for (let word = 0; word < WORDS; word++) into[word] = sets[node * WORDS + word]!;
    },

    /** The moves from the first node to this one. */
    pathTo(node: number): number[] {
      const path = [];
      for (; node > 1; node = parents[node]!) path.unshift(moves[node]!);
      return path;
    },
  };
}

export type Nodes = ReturnType<typeof createNodes>;
