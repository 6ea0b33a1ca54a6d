import type { Entry } from '../engine/replay.ts';

/** A round's entries, oldest first. A plain array is one. */
export interface Log extends Iterable<Entry> {
  readonly length: number;
  push(entry: Entry): void;
  /** The last entry. */
  at(index: -1): Entry | undefined;
}

const BATCH = 64;
const NUMBER = /\d+/g;

/**
 * The log of a round in play, which stays in memory in case the database is lost. A real-time game
 * adds several entries a second, and they differ mostly in their numbers. So an older entry is kept
 * as a line of its numbers, the first of which points to the rest of its JSON.
 */
export class PackedLog implements Log {
  length: number;
  #shapes: string[] = [];
  #batches: string[] = [];
  #recent: Entry[];

  constructor(entries: Entry[] = []) {
    // A resumed round is not kept waiting: these are packed with the next batch.
    this.#recent = entries;
    this.length = entries.length;
  }

  push(entry: Entry): void {
    if (++this.length % BATCH === 0) {
      const lines = this.#recent.splice(0).map((old) => this.#pack(old));
      this.#batches.push(lines.join('\n'));
    }
    this.#recent.push(entry);
  }

  at(): Entry | undefined {
    return this.#recent.at(-1);
  }

  *[Symbol.iterator](): Iterator<Entry> {
    for (const line of this.#batches.flatMap((batch) => batch.split('\n'))) {
      const [shape, ...numbers] = line.split(',');
      yield JSON.parse(this.#shapes[Number(shape)]!.replace(NUMBER, () => numbers.shift()!));
    }
    yield* this.#recent;
  }

  #pack(entry: Entry): string {
    const text = JSON.stringify(entry);
    const shape = text.replace(NUMBER, '0');
    if (!this.#shapes.includes(shape)) this.#shapes.push(shape);
    return `${this.#shapes.indexOf(shape)},${text.match(NUMBER)}`;
  }
}
