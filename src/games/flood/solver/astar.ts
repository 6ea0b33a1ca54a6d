import type { Bound } from './bound.ts';
import type { Graph } from './graph.ts';
import type { Nodes } from './nodes.ts';
import { Position } from './position.ts';
import type { Rivals } from './rivals.ts';
import type { Regions } from './sets.ts';

const NOT_YET = 0;
const OUT_OF_ROOM = -1;

/**
 * A* with ties broken toward deeper nodes. Returns the moves of a shortest solution, leaving out
 * those that wipe out a colour, or null when `nodes` fills up first or no move is left.
 *
 * It tries each length in turn. A move that fits the present length is followed at once, being the
 * deepest there is. One that does not is never stored: its parent waits in the queue for the next
 * length. So a position is first stored at its least depth, and never needs a second visit.
 */
export function shortestPath(
  graph: Graph,
  start: Regions,
  open: number,
  bound: Bound,
  nodes: Nodes,
  rivals: Rivals | null,
  ordersTies: boolean,
): number[] | null {
  const positions: Position[] = [];
  const positionAt = (depth: number) => (positions[depth] ??= new Position());
  let length = bound.measure(0, start, open);
  /** For each depth, the first of a list of nodes that have moves left to try. */
  let buckets: (number | undefined)[] = [];

  function enqueue(node: number, depth: number) {
    nodes.queued[node] = buckets[depth] ?? 0;
    buckets[depth] = node;
  }

  /** Returns the node that ends a solution, if there is one of this length below here. */
  function expand(node: number, depth: number): number {
    if (nodes.open[node] === 0) return node;
    const here = positionAt(depth);
    const next = positionAt(depth + 1);
    let untried = nodes.untried[node]! & here.survey(graph, nodes.open[node]!);
    let postponed = 0;

    while (untried !== 0) {
      const colour = 31 - Math.clz32(untried);
      untried ^= 1 << colour;
      if (here.isOutdone(graph, colour)) continue;
      here.play(graph, colour, next);
      if (rivals?.cover(depth, next.reached)) continue;
      const left = here.open[colour]!;
      if (!bound.fits(depth, here.gained[colour]!, left, length - depth - 1)) {
        postponed |= 1 << colour;
        continue;
      }
      if (nodes.count === nodes.capacity) return OUT_OF_ROOM;
      const child = nodes.add(next.reached, node, colour);
      if (child === 0) continue;
      rivals?.add(depth, next.reached);
      nodes.open[child] = left;
      nodes.untried[child] = here.followUps(graph, colour, ordersTies);
      const found = expand(child, depth + 1);
      if (found !== NOT_YET) return found;
    }

    nodes.untried[node] = postponed;
    if (postponed !== 0) enqueue(node, depth);
    return NOT_YET;
  }

  function resume(node: number, depth: number): number {
    const { reached, frontier } = positionAt(depth);
    nodes.read(node, reached);
    frontier.set(reached);
    bound.measure(depth, reached, nodes.open[node]!);
    return expand(node, depth);
  }

  nodes.clear();
  rivals?.clear();
  const root = nodes.add(start, 0, 0);
  nodes.open[root] = open;
  nodes.untried[root] = open | graph.optional;
  enqueue(root, 0);
  for (; ; length++) {
    const waiting = buckets;
    if (!waiting.length) return null;
    buckets = [];
    for (let depth = waiting.length - 1; depth >= 0; depth--) {
      while (waiting[depth]) {
        const node = waiting[depth]!;
        waiting[depth] = nodes.queued[node];
        const found = resume(node, depth);
        if (found === OUT_OF_ROOM) return null;
        if (found !== NOT_YET) return nodes.pathTo(found);
      }
    }
  }
}
