// A duel as sets of same-colour regions, one bit each, with moves that can be taken back.
import { otherSeat } from '../../../../engine/seats.ts';
import { COLOURS, landOf } from '../../model/board.ts';
import { colourOf, cornerOf, MOST_IDLE, type Turn } from '../../model/duel/rules.ts';
import { graphOf, WORDS, type Graph } from '../graph.ts';

/** How things stand after a move. All but `free` and `idle` are about the player who made it. */
interface Step {
  colour: number;
  held: number;
  touched: Int32Array;
  /** The regions that nobody holds. */
  free: Int32Array;
  idle: number;
}

const lowestBit = (bits: number) => 31 - Math.clz32(bits & -bits);

export class Position {
  /** How many cells the board has. */
  readonly cells: number;
  /** How many moves have been tried. */
  nodes = 0;

  #graph: Graph;
  #words: number;
  /** Each region's cells. */
  #sizes: Int32Array;
  /** The players take turns, so the one to move has the step before the last. Steps are reused. */
  #steps: Step[] = [];
  #last = 1;
  #unreached: Int32Array;
  #ownReach: Int32Array;
  #otherReach: Int32Array;
  #ring: Int32Array;

  constructor({ board, seat, idle }: Turn) {
    const graph = (this.#graph = graphOf(board, {})!);
    this.#words = graph.words;
    this.cells = landOf(board).length;
    this.#sizes = new Int32Array(32 * graph.words);
    this.#unreached = this.#newSet();
    this.#ownReach = this.#newSet();
    this.#otherReach = this.#newSet();
    this.#ring = this.#newSet();

    const free = this.#newSet();
    for (const region of graph.regionAt.filter((region) => region >= 0)) {
      this.#sizes[region]!++;
      free[region >> 5]! |= 1 << region;
    }
    for (const player of [seat, otherSeat(seat)]) {
      const region = graph.regionAt[cornerOf(board, player)]!;
      const touched = graph.touching.slice(region * WORDS, region * WORDS + graph.words);
      free[region >> 5]! &= ~(1 << region);
      const held = this.#sizes[region]!;
      this.#steps.push({ colour: colourOf(board, player), held, touched, free, idle });
    }
  }

  /** The player to move. */
  get #own(): Step {
    return this.#steps[this.#last - 1]!;
  }

  get #other(): Step {
    return this.#steps[this.#last]!;
  }

  /** The cells of the player to move, less the other's. */
  get lead(): number {
    return this.#own.held - this.#other.held;
  }

  get idle(): number {
    return this.#other.idle;
  }

  get isOver(): boolean {
    const { held, idle } = this.#other;
    return 2 * held > this.cells || held + this.#own.held === this.cells || idle === MOST_IDLE;
  }

  get freeRegions(): number {
    const { free } = this.#other;
    return this.#sizes.filter((_, region) => free[region >> 5]! & (1 << region)).length;
  }

  /** The cells that a colour would take. */
  gainOf(colour: number): number {
    const { touched } = this.#own;
    const { free } = this.#other;
    let gain = 0;
    for (let word = 0; word < this.#words; word++) {
      const taken = touched[word]! & free[word]! & this.#graph.coloured[colour * WORDS + word]!;
      for (let bits = taken; bits; bits &= bits - 1) {
        gain += this.#sizes[32 * word + lowestBit(bits)]!;
      }
    }
    return gain;
  }

  /** The colours that may be chosen, the one that takes the most first. */
  moves(): number[] {
    const colours: number[] = [];
    const gains: number[] = [];
    for (let colour = 0; colour < COLOURS.length; colour++) {
      if (colour === this.#own.colour || colour === this.#other.colour) continue;
      const gain = this.gainOf(colour);
      let at = colours.length;
      for (; at > 0 && gains[at - 1]! < gain; at--) {
        gains[at] = gains[at - 1]!;
        colours[at] = colours[at - 1]!;
      }
      gains[at] = gain;
      colours[at] = colour;
    }
    return colours;
  }

  play(colour: number): void {
    const own = this.#own;
    const other = this.#other;
    const next = (this.#steps[++this.#last] ??= this.#newStep());
    const taken = this.#ring;
    for (let word = 0; word < this.#words; word++) {
      const coloured = this.#graph.coloured[colour * WORDS + word]!;
      taken[word] = own.touched[word]! & other.free[word]! & coloured;
      next.free[word] = other.free[word]! ^ taken[word]!;
      next.touched[word] = own.touched[word]!;
    }
    const gain = this.#spread(taken, next.touched);
    next.colour = colour;
    next.held = own.held + gain;
    next.idle = gain ? 0 : other.idle + 1;
    this.nodes++;
  }

  undo(): void {
    this.#last--;
  }

  /** The lead that the player to move would have if each free cell went to whoever is fewer moves from it. */
  forecast(): number {
    const words = this.#words;
    const unreached = this.#unreached;
    const ring = this.#ring;
    const ownReach = this.#ownReach;
    const otherReach = this.#otherReach;
    for (let word = 0; word < words; word++) {
      unreached[word] = this.#other.free[word]!;
      ownReach[word] = this.#own.touched[word]!;
      otherReach[word] = this.#other.touched[word]!;
    }
    // Both spread a ring at a time. What they reach together counts for both, and so for neither.
    for (let lead = this.lead; ;) {
      for (let word = 0; word < words; word++) ring[word] = ownReach[word]! & unreached[word]!;
      const own = this.#spread(ring, ownReach);
      for (let word = 0; word < words; word++) {
        const theirs = otherReach[word]! & unreached[word]!;
        unreached[word]! &= ~(ring[word]! | theirs);
        ring[word] = theirs;
      }
      const other = this.#spread(ring, otherReach);
      if (own + other === 0) return lead;
      lead += own - other;
    }
  }

  /** The most cells that each player could still end with: the one to move, and then the other. */
  ceilings(): [number, number] {
    return [this.#ceilingOf(this.#own), this.#ceilingOf(this.#other)];
  }

  #ceilingOf({ held, touched }: Step): number {
    const unreached = this.#unreached;
    const reach = this.#ownReach;
    const ring = this.#ring;
    unreached.set(this.#other.free);
    reach.set(touched);
    for (let most = held; ;) {
      for (let word = 0; word < this.#words; word++) {
        ring[word] = reach[word]! & unreached[word]!;
        unreached[word]! ^= ring[word]!;
      }
      const more = this.#spread(ring, reach);
      if (!more) return most;
      most += more;
    }
  }

  /** Adds all that these regions touch to `reach`, and returns how many cells they have. */
  #spread(regions: Int32Array, reach: Int32Array): number {
    const words = this.#words;
    const { touching } = this.#graph;
    let cells = 0;
    for (let word = 0; word < words; word++) {
      for (let bits = regions[word]!; bits; bits &= bits - 1) {
        const region = 32 * word + lowestBit(bits);
        cells += this.#sizes[region]!;
        for (let into = 0; into < words; into++) reach[into]! |= touching[region * WORDS + into]!;
      }
    }
    return cells;
  }

  #newSet(): Int32Array {
    return new Int32Array(this.#words);
  }

  #newStep(): Step {
    return { colour: 0, held: 0, touched: this.#newSet(), free: this.#newSet(), idle: 0 };
  }
}
