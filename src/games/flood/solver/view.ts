// A board as simulated players see it: regions to take, and how far away the rest is.
import { COLOURS, goalsOf, landOf, type Board, type Twists } from '../model/board.ts';
import { graphOf, type Graph } from './graph.ts';
import { flood, isEmpty, noRegions, ofColour, unite, type Regions } from './sets.ts';

/** A board's graph, with each region's number of cells, and of cells that must be flooded. */
export interface View {
  graph: Graph;
  cells: Uint8Array;
  goals: Uint8Array;
}

/** The flooded regions, and those that touch them. */
export interface Territory {
  flooded: Regions;
  frontier: Regions;
}

export const noTerritory = (): Territory => ({ flooded: noRegions(), frontier: noRegions() });

/** Every cell that must be flooded has to be within reach. */
export function viewOf(deal: Twists & { board: Board }): View {
  const graph = graphOf(deal.board, deal)!;
  const countByRegion = (cells: number[]) => {
    const counts = new Uint8Array(graph.words * 32);
    for (const cell of cells) counts[graph.regionAt[cell]!]!++;
    return counts;
  };
  const [cells, goals] = [landOf(deal.board), goalsOf(deal.board, deal)];
  return { graph, cells: countByRegion(cells), goals: countByRegion(goals) };
}

/** Adds up the values of the regions in a set. */
export function sum({ words }: Graph, set: Regions, values: Uint8Array): number {
  let total = 0;
  for (let word = 0; word < words; word++) {
    for (let bits = set[word]!; bits !== 0; bits &= bits - 1) {
      total += values[word * 32 + 31 - Math.clz32(bits & -bits)]!;
    }
  }
  return total;
}

/** The territory once `taken` is flooded too, written to `into`. */
export function take(graph: Graph, from: Territory, taken: Regions, into = noTerritory()) {
  const { flooded, frontier } = into;
  unite(from.flooded, taken, flooded);
  flood(graph, flooded, taken, 0, frontier);
  for (let word = 0; word < graph.words; word++) {
    frontier[word]! |= from.frontier[word]! & ~taken[word]!;
  }
  return into;
}

export const startOf = ({ graph }: View): Territory => take(graph, noTerritory(), graph.own);

/** The colours that take something, with what they take. */
export function movesFrom(graph: Graph, { frontier }: Territory) {
  return COLOURS.map((colour) => {
    const taken = noRegions();
    ofColour(graph, frontier, colour, taken);
    return { colour, taken };
  }).filter(({ taken }) => !isEmpty(taken));
}

const reached = noRegions();
const ring = noRegions();

/** The total distance, in moves, to the cells that must still be flooded. 0 once it is won. */
export function distanceLeft({ graph, goals }: View, { flooded, frontier }: Territory): number {
  let total = sum(graph, frontier, goals);
  unite(flooded, frontier, reached);
  flood(graph, reached, frontier, 0, ring);
  for (let moves = 2; !isEmpty(ring); moves++) {
    total += moves * sum(graph, ring, goals);
    unite(reached, ring, reached);
    flood(graph, reached, ring, 0, ring);
  }
  return total;
}
