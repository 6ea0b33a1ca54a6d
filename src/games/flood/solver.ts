/**
 * An exact solver: A* over the graph of same-colour regions.
 *
 * A position is the set of regions within reach, flooded or touched, since nothing else bears on
 * what can follow. Every colour takes one last move that wipes it out, and making that move as soon
 * as it is possible never hurts. So the search makes those moves for free, and counts the others.
 */
import { COLOURS, type Board } from './board.ts';
import { relaxedBound, type Bound } from './search/bound.ts';
import {
  coloursIn,
  graphOf,
  grow,
  isEmpty,
  newSet,
  play,
  unite,
  type Graph,
} from './search/graph.ts';
import { MAX_NODES, Nodes } from './search/nodes.ts';

/** Made at the first search, and used again by every later one. */
let store: Nodes | undefined;

/** The colours of a shortest solution, or null for a board beyond the node bound. */
export const solve = (board: Board): number[] | null => search(board).solution;

export function search(board: Board, makeBound = relaxedBound, maxNodes = MAX_NODES) {
  const graph = graphOf(board);
  const nodes = (store ??= new Nodes());
  const goal = findGoal(graph, nodes, makeBound(graph), maxNodes);
  return { solution: goal ? withLastMoves(graph, nodes.pathTo(goal)) : null, nodes: nodes.count };
}

/** The node that ends a shortest solution, or 0 when there are too many to hold. */
function findGoal(graph: Graph, nodes: Nodes, bound: Bound, maxNodes: number): number {
  const reached = opening(graph);
  const gained = newSet();
  const after = newSet();
  const colours = grow(graph, reached, gained, coloursBeyond(graph, newSet()));
  unite(graph, reached, gained, reached);
  nodes.reset(graph.words);

  // The queue has a bucket for each depth: in `now` for nodes that may lead to a solution of
  // `length` moves, in `later` for those with moves left over that need a longer one.
  let now: number[] = [];
  let later: number[] = [];
  const enqueue = (buckets: number[], depth: number, node: number) => {
    nodes.queued[node] = buckets[depth] ?? 0;
    buckets[depth] = node;
  };
  enqueue(now, 0, nodes.add(reached, 0, 0, colours, colours));

  for (let length = bound.measure(reached, colours); ; length++) {
    for (let depth = now.length - 1; depth >= 0; depth--) {
      const node = now[depth];
      if (!node) continue;
      const open = nodes.open[node]!;
      if (open === 0) return node;
      if (nodes.count + COLOURS.length > maxNodes) return 0;
      now[depth] = nodes.queued[node]!;
      nodes.read(node, reached);
      bound.measure(reached, open);

      let postponed = 0;
      for (let colour = 0; colour < 6; colour++) {
        if ((nodes.untried[node]! & (1 << colour)) === 0) continue;
        const left = play(graph, reached, colour, gained, open);
        if (isEmpty(gained)) continue;
        unite(graph, reached, gained, after);
        if (nodes.has(after)) continue;
        if (bound.fits(gained, left, length - depth - 1)) {
          // A lower colour that this move did nothing for does as well played before it.
          const worthTrying = left & (coloursIn(graph, gained) | (-2 << colour));
          enqueue(now, depth + 1, nodes.add(after, node, colour, left, worthTrying));
        } else {
          postponed |= 1 << colour;
        }
      }
      nodes.untried[node] = postponed;
      if (postponed) enqueue(later, depth, node);
      depth += 2;
    }
    [now, later] = [later, now];
  }
}

/** The player's region and those that it touches. */
function opening(graph: Graph): Int32Array {
  const reached = graph.touching.slice(0, 7);
  reached[0]! |= 1;
  return reached;
}

const coloursBeyond = (graph: Graph, reached: Int32Array): number =>
  coloursIn(
    graph,
    reached.map((bits) => ~bits),
  );

/** Puts the moves that wipe out a colour back among those that the search counted. */
function withLastMoves(graph: Graph, counted: number[]): number[] {
  const reached = opening(graph);
  const gained = newSet();
  const moves = [];
  for (let open = coloursBeyond(graph, newSet()); open !== 0;) {
    const ready = open & ~coloursBeyond(graph, reached);
    const colour = ready ? 31 - Math.clz32(ready) : counted.shift()!;
    open ^= ready & (1 << colour);
    moves.push(colour);
    play(graph, reached, colour, gained, 0);
    unite(graph, reached, gained, reached);
  }
  return moves;
}
