import { WORDS } from './graph.ts';

/** At 44 bytes each, with the table, these take 31.1 MB. */
export const MAX_NODES = 700_000;

const SLOTS = 1 << 16;

/** The positions that a search has met, numbered from 1, so that 0 can mean none. */
export class Nodes {
  count = 0;
  readonly parent = new Int32Array(MAX_NODES + 1);
  /** The next node in the same bucket of the queue. */
  readonly queued = new Int32Array(MAX_NODES + 1);
  /** The move that led here. */
  readonly colour = new Uint8Array(MAX_NODES + 1);
  /** The colours, one bit each, that are still on the board, and those still to try from here. */
  readonly open = new Uint8Array(MAX_NODES + 1);
  readonly untried = new Uint8Array(MAX_NODES + 1);

  private words = WORDS;
  private readonly sets = new Int32Array((MAX_NODES + 1) * WORDS);
  private readonly slots = new Int32Array(SLOTS);
  private readonly chained = new Int32Array(MAX_NODES + 1);

  /** Empties the store, for sets of this many words. */
  reset(words: number): void {
    this.words = words;
    this.count = 0;
    this.slots.fill(0);
  }

  has(set: Int32Array): boolean {
    const { words, sets, chained } = this;
    for (let node = this.slots[this.slotOf(set)]!; node !== 0; node = chained[node]!) {
      let word = 0;
      while (word < words && sets[node * words + word] === set[word]) word++;
      if (word === words) return true;
    }
    return false;
  }

  add(set: Int32Array, parent: number, colour: number, open: number, untried: number): number {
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

  read(node: number, into: Int32Array): void {
    const { words, sets } = this;
    for (let word = 0; word < words; word++) into[word] = sets[node * words + word]!;
  }

  /** The moves from the first node to this one. */
  pathTo(node: number): number[] {
    const path = [];
    for (; node > 1; node = this.parent[node]!) path.unshift(this.colour[node]!);
    return path;
  }

  private slotOf(set: Int32Array): number {
    let mixed = 0;
    for (let word = 0; word < this.words; word++) {
      mixed = Math.imul(mixed ^ (mixed >>> 15) ^ set[word]!, 0x9e3779b1);
    }
    return mixed >>> 16;
  }
}
