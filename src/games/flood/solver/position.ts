import { COLOURS } from '../model/board.ts';
import { WORDS, type Graph } from './graph.ts';
import { coloursIn, flood, isWithin, noRegions, ofColour, sizeOf, unite } from './sets.ts';

/** Working space for one position and the moves from it. Sets of colours are one bit each. */
export class Position {
  /** The regions that are flooded or touched. */
  readonly reached = noRegions();
  /** Those of them that may not be flooded yet. */
  readonly frontier = noRegions();
  /** For each move: what it adds to `reached`, and the colours that it leaves to wipe out. */
  readonly gained = COLOURS.map(noRegions);
  readonly open = COLOURS.map(() => 0);
  /** Orders the moves by what they gain, with no ties. 0 for a move that gains nothing. */
  private readonly ranks = COLOURS.map(() => 0);

  /** Works out what each move would do, and returns the colours that gain something. */
  survey(graph: Graph, open: number): number {
    const playable = open | graph.optional;
    let useful = 0;
    for (let colour = 0; colour < COLOURS.length; colour++) {
      this.ranks[colour] = 0;
      if ((playable & (1 << colour)) === 0) continue;
      const gained = this.gained[colour]!;
      ofColour(graph, this.frontier, colour, gained);
      this.open[colour] = flood(graph, this.reached, gained, open, gained);
      const size = sizeOf(graph, gained);
      if (size === 0) continue;
      this.ranks[colour] = size * COLOURS.length + colour;
      useful |= 1 << colour;
    }
    return useful;
  }

  /** Whether another move gains all that this one does. */
  isOutdone(graph: Graph, colour: number): boolean {
    const { ranks, gained } = this;
    for (let other = 0; other < COLOURS.length; other++) {
      if (ranks[other]! > ranks[colour]! && isWithin(graph, gained[colour]!, gained[other]!))
        return true;
    }
    return false;
  }

  /**
   * The colours worth trying after this move. One that it brings no new region of would do at least
   * as well played first, so that pair is tried only with the larger gain first. Equal gains are
   * tried both ways round: a position keeps only the first way to it, so with `ordersTies` two
   * positions can each leave a move to the other.
   */
  followUps(graph: Graph, colour: number, ordersTies: boolean): number {
    const rank = this.ranks[colour]!;
    const limit = ordersTies ? rank : rank - colour + COLOURS.length;
    let colours = coloursIn(graph, this.gained[colour]!);
    for (let other = 0; other < COLOURS.length; other++) {
      if (other !== colour && this.ranks[other]! < limit) colours |= 1 << other;
    }
    return colours;
  }

  /** Makes `next` the position after this move. */
  play({ words, coloured }: Graph, colour: number, next: Position): void {
    const gained = this.gained[colour]!;
    unite(this.reached, gained, next.reached);
    for (let word = 0; word < words; word++) {
      next.frontier[word] =
        (this.frontier[word]! & ~coloured[colour * WORDS + word]!) | gained[word]!;
    }
  }
}
