/**
 * An exact solver: A* over the graph of same-colour regions.
 *
 * A position is the set of regions within reach, flooded or touched, since nothing else bears on
 * what can follow. Every colour takes one last move that wipes it out, and making that move as soon
 * as it is possible never hurts. So the search makes those moves for free, and counts the others.
 *
 * The twists only change the graph: see `graphOf`.
 */
import type { Board, Twists } from '../model/board.ts';
import { shortestPath } from './astar.ts';
import { relaxedBound, type Bound } from './bound.ts';
import { graphOf, TARGET, type Graph } from './graph.ts';
import { createNodes, type Nodes } from './nodes.ts';
import { Rivals } from './rivals.ts';
import { coloursIn, flood, noRegions, ofColour, unite, type Regions } from './sets.ts';

/** How to search. Different ways can find different solutions of the same length. */
export interface Search {
  /** Its capacity bounds the search. */
  nodes?: Nodes;
  makeBound?: (graph: Graph) => Bound;
  /** Null searches every position, which takes twice as long on the largest boards. */
  rivals?: Rivals | null;
  /** Tries two moves that gain equally in one order only, which on rare boards misses the way. */
  ordersTies?: boolean;
}

/** Stations, stops and dailies hold the solution that this search finds, and must never change. */
export const AS_RELEASED: Search = { rivals: null, ordersTies: true };

/** A board that takes more nodes than this is no use as a puzzle, whose hints must be quick. */
const PUZZLE_NODES = 30_000;

// Each is made for the first search that needs it, and used again by every later one.
let fullStore: Nodes | undefined;
let smallStore: Nodes | undefined;
const sharedRivals = new Rivals();

/** The nodes that a series of searches may still use. */
export interface Budget {
  nodes: number;
}

/** As `solve`, but gives up early. What it has used is taken from `budget`. */
export function solveCheaply(
  board: Board,
  twists: Twists,
  search?: Search,
  budget?: Budget,
): number[] | null {
  const nodes = (smallStore ??= createNodes(PUZZLE_NODES));
  const solution = solve(board, twists, { ...search, nodes });
  if (budget) budget.nodes -= nodes.count;
  return solution;
}

/** The colours of a shortest solution, or null if there is none within the node bound. */
export function solve(board: Board, twists: Twists = {}, search: Search = {}): number[] | null {
  const { nodes = (fullStore ??= createNodes()), makeBound = relaxedBound } = search;
  const { rivals = sharedRivals, ordersTies = false } = search;
  const graph = graphOf(board, twists);
  if (!graph) return null;
  const start = graph.own.slice();
  const required = twists.passengers ? 1 << TARGET : coloursBeyond(graph, start);
  const open = extend(graph, start, graph.own, required);
  const counted = shortestPath(graph, start, open, makeBound(graph), nodes, rivals, ordersTies);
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
