import { grow, isEmpty, newSet, unite, type Graph } from './graph.ts';

/** A lower bound on the moves that a position needs besides those that wipe out a colour. */
export interface Bound {
  /** The bound of a position. `fits` then answers for the positions one move on from it. */
  measure(reached: Int32Array, open: number): number;
  /** Whether the bound is at most `budget` after a move that gains these regions. */
  fits(gained: Int32Array, open: number, budget: number): boolean;
}

/**
 * Counts the steps of an easier game, in which one move takes the whole frontier whatever its
 * colours, and a colour that can be wiped out always is.
 */
export function relaxedBound(graph: Graph): Bound {
  /** What the easier game has reached, and the colours that it has open, after each step. */
  const trail = [newSet()];
  const opens: number[] = [];
  const fresh = newSet();
  let steps = 0;

  return {
    measure(reached, open) {
      unite(graph, reached, reached, trail[0]!);
      unite(graph, reached, reached, fresh);
      for (steps = 0; open !== 0; steps++) {
        open = opens[steps] = grow(graph, trail[steps]!, fresh, open);
        unite(graph, trail[steps]!, fresh, (trail[steps + 1] ??= newSet()));
      }
      return steps;
    },

    // A real move puts the easier game ahead by part of a step. So only that lead is followed
    // along the trail, to see if it saves the last step. Most leads soon come to nothing.
    fits(gained, open, budget) {
      if (budget >= steps) return true;
      unite(graph, gained, gained, fresh);
      for (let step = 0; step < budget && !isEmpty(fresh); step++) {
        open = grow(graph, trail[step + 1]!, fresh, open & opens[step]!);
      }
      return open === 0;
    },
  };
}
