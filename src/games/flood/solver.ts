/**
 * An exact solver: A* over the graph of same-colour regions.
 *
 * A position is the set of regions within reach, flooded or touched, since nothing else bears on
 * what can follow. Every colour takes one last move that wipes it out, and making that move as soon
 * as it is possible never hurts. So the search makes those moves for free, and counts the others.
 *
 * The twists only change the graph: see `graphOf`.
 */
import type { Board, Twists } from './board.ts';
import { shortestPath } from './search/astar.ts';
import { relaxedBound } from './search/bound.ts';
import { graphOf, TARGET, type Graph } from './search/graph.ts';
import { createNodes, type Nodes } from './search/nodes.ts';
import { coloursIn, flood, noRegions, ofColour, unite, type Regions } from './search/sets.ts';

/** Made for the first search, and used again by every later one. */
let store: Nodes | undefined;

/** The colours of a shortest solution, or null if there is none within the node bound. */
export function solve(
  board: Board,
  twists: Twists = {},
  nodes = (store ??= createNodes()),
  makeBound = relaxedBound,
): number[] | null {
  const graph = graphOf(board, twists);
  if (!graph) return null;
  const start = graph.own.slice();
  const required = twists.passengers ? 1 << TARGET : coloursBeyond(graph, start);
  const open = extend(graph, start, graph.own, required);
  const counted = shortestPath(graph, start, open, makeBound(graph), nodes);
  return counted && !twists.passengers ? withLastMoves(graph, counted) : counted;
}

/** As `flood`, but adds what is gained to `reached`. */
function extend(graph: Graph, reached: Regions, taken: Regions, open = 0): number {
  const gained = noRegions();
  const left = flood(graph, reached, taken, open, gained);
  unite(reached, gained, reached);
  return left;
}

function coloursBeyond(graph: Graph, reached: Regions): number {
  const rest = reached.map((bits) => ~bits);
  return coloursIn(graph, rest);
}

/** Puts the moves that wipe out a colour back among those that the search counted. */
function withLastMoves(graph: Graph, counted: number[]): number[] {
  const reached = graph.own.slice();
  const taken = graph.own.slice();
  const moves = [];
  for (let open = coloursBeyond(graph, reached); open !== 0;) {
    extend(graph, reached, taken);
    const ready = open & ~coloursBeyond(graph, reached);
    const colour = ready ? 31 - Math.clz32(ready) : counted.shift()!;
    if (ready) open ^= 1 << colour;
    moves.push(colour);
    ofColour(graph, reached, colour, taken);
  }
  return moves;
}
