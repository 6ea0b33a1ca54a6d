import { WORDS } from './graph.ts';
import type { Regions } from './sets.ts';

/** The node bound. A node takes at most 43 bytes, so a full store is about 30 MB. */
export const MAX_NODES = 700_000;

const SLOT_BITS = 15;

/** The positions that a search has met, numbered from 1, so that 0 can mean none. */
export class Nodes {
  count = 0;
  private readonly parent: Int32Array;
  /** The next node in the same bucket of the queue. */
  readonly queued: Int32Array;
  /** The move that led here. */
  private readonly colour: Uint8Array;
  /** The colours, one bit each, that are still on the board, and those still to try from here. */
  readonly open: Uint8Array;
  readonly untried: Uint8Array;

  private words = WORDS;
  private readonly sets: Int32Array;
  /** A hash table: each slot's first node, and each node's next in its slot. */
  private readonly slots = new Int32Array(1 << SLOT_BITS);
  private readonly chained: Int32Array;

  /** All the room is reserved at once. The system supplies only the pages that get written. */
  constructor(capacity = MAX_NODES) {
    const size = capacity + 1;
    this.parent = new Int32Array(size);
    this.queued = new Int32Array(size);
    this.colour = new Uint8Array(size);
    this.open = new Uint8Array(size);
    this.untried = new Uint8Array(size);
    this.sets = new Int32Array(size * WORDS);
    this.chained = new Int32Array(size);
  }

  get isFull(): boolean {
    return this.count === this.parent.length - 1;
  }

  /** The table, and for each node its set, three links and three bytes. */
  get bytesUsed(): number {
    return this.slots.byteLength + this.count * (4 * this.words + 3 * 4 + 3);
  }

  /** Empties the store, for sets of this many words. */
  reset(words: number): void {
    this.words = words;
    this.count = 0;
    this.slots.fill(0);
  }

  has(set: Regions): boolean {
    const { words, sets, chained } = this;
    for (let node = this.slots[this.slotOf(set)]!; node !== 0; node = chained[node]!) {
      let word = 0;
      while (word < words && sets[node * words + word] === set[word]) word++;
      if (word === words) return true;
    }
    return false;
  }

  add(set: Regions, parent: number, colour: number, open: number, untried: number): number {
    const { words, sets, slots } = this;
    const node = ++this.count;
    const slot = this.slotOf(set);
    for (let word = 0; word < words; word++) sets[node * words + word] = set[word]!;
    this.chained[node] = slots[slot]!;
    slots[slot] = node;
    this.parent[node] = parent;
    this.colour[node] = colour;
    this.open[node] = open;
    this.untried[node] = untried;
    return node;
  }

  read(node: number, into: Regions): void {
    const { words, sets } = this;
    for (let word = 0; word < words; word++) into[word] = sets[node * words + word]!;
  }

  /** The moves from the first node to this one. */
  pathTo(node: number): number[] {
    const path = [];
    for (; node > 1; node = this.parent[node]!) path.unshift(this.colour[node]!);
    return path;
  }

  private slotOf(set: Regions): number {
    let mixed = 0;
    for (let word = 0; word < this.words; word++) {
      mixed = Math.imul(mixed ^ (mixed >>> 15) ^ set[word]!, 0x9e3779b1);
    }
    return mixed >>> (32 - SLOT_BITS);
  }
}
