/**
 * An exact solver: A* over the graph of same-colour regions.
 *
 * A position is the set of regions within reach, flooded or touched, since nothing else bears on
 * what can follow. Every colour takes one last move that wipes it out, and making that move as soon
 * as it is possible never hurts. So the search makes those moves for free, and counts the others.
 */
import type { Board } from './board.ts';
import { shortestPath } from './search/astar.ts';
import { relaxedBound } from './search/bound.ts';
import { graphOf, type Graph } from './search/graph.ts';
import { Nodes } from './search/nodes.ts';
import { coloursIn, flood, noRegions, ofColour, unite, type Regions } from './search/sets.ts';

/** Made for the first search, and used again by every later one. */
let store: Nodes | undefined;

/** The colours of a shortest solution, or null for a board beyond the node bound. */
export function solve(
  board: Board,
  nodes = (store ??= new Nodes()),
  makeBound = relaxedBound,
): number[] | null {
  const graph = graphOf(board);
  const start = opening(graph);
  const gained = noRegions();
  const open = flood(graph, start, noRegions(), coloursBeyond(graph, noRegions()), gained);
  unite(start, gained, start);

  nodes.reset(graph.words);
  const counted = shortestPath(graph, start, open, makeBound(graph), nodes);
  return counted && withLastMoves(graph, counted);
}

/** The player's region and those that it touches. */
function opening(graph: Graph): Regions {
  const reached = noRegions();
  flood(graph, graph.own, graph.own, 0, reached);
  unite(reached, graph.own, reached);
  return reached;
}

const coloursBeyond = (graph: Graph, reached: Regions): number =>
  coloursIn(
    graph,
    reached.map((bits) => ~bits),
  );

/** Puts the moves that wipe out a colour back among those that the search counted. */
function withLastMoves(graph: Graph, counted: number[]): number[] {
  const reached = opening(graph);
  const gained = noRegions();
  const moves = [];
  for (let open = coloursBeyond(graph, noRegions()); open !== 0;) {
    const ready = open & ~coloursBeyond(graph, reached);
    const colour = ready ? 31 - Math.clz32(ready) : counted.shift()!;
    if (ready) open ^= 1 << colour;
    moves.push(colour);
    ofColour(graph, reached, colour, gained);
    flood(graph, reached, gained, 0, gained);
    unite(reached, gained, reached);
  }
  return moves;
}
