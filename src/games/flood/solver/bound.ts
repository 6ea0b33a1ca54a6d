import type { Graph } from './graph.ts';
import { flood, isEmpty, noRegions, unite, type Regions } from './sets.ts';

/**
 * A lower bound on the moves that a position needs, besides those that wipe out a colour. It
 * remembers one position for each depth of the search.
 */
export interface Bound {
  /** Takes this as the position at `depth`, and returns its bound. */
  measure(depth: number, reached: Regions, open: number): number;
  /**
   * Whether the bound is at most `budget` after a move that adds `gained` to the position at
   * `depth`. If so, the result becomes the position at the next depth.
   */
  fits(depth: number, gained: Regions, open: number, budget: number): boolean;
}

/** The relaxed game from one position: what it has reached and has left open after each step. */
interface Trail {
  reached: Regions[];
  open: number[];
  steps: number;
}

/** Counts the steps of a relaxed game, in which a move takes the whole frontier. */
export function relaxedBound(graph: Graph): Bound {
  const trails: Trail[] = [];
  const trailAt = (depth: number) => (trails[depth] ??= { reached: [], open: [], steps: 0 });
  const frontier = noRegions();

  return {
    measure(depth, reached, open) {
      const trail = trailAt(depth);
      frontier.set(reached);
      for (trail.steps = 0; open !== 0;) {
        const step = ++trail.steps;
        open = trail.open[step] = flood(graph, reached, frontier, open, frontier);
        unite(reached, frontier, (reached = trail.reached[step] ??= noRegions()));
      }
      return trail.steps;
    },

    // After a real move, each step of the relaxed game reaches a few more regions than the parent's
    // trail did: the lead. Tracking only the lead is far less work than replaying the whole game.
    fits(depth, gained, open, budget) {
      const trail = trails[depth]!;
      const next = trailAt(depth + 1);
      let lead = gained;
      let step = 0;
      while (open !== 0) {
        if (step === budget || (budget < trail.steps && isEmpty(lead))) return false;
        const ahead = (next.reached[++step] ??= noRegions());
        // A lead is at most one step, so it cannot wipe out a colour that outlasts the next.
        const lasting = step < trail.steps ? trail.open[step + 1]! : 0;
        const atRisk = open & trail.open[step]! & ~lasting;
        open = lasting | flood(graph, trail.reached[step]!, lead, atRisk, ahead);
        next.open[step] = open;
        lead = ahead;
      }
      for (next.steps = step; step > 0; step--) {
        unite(trail.reached[step]!, next.reached[step]!, next.reached[step]!);
      }
      return true;
    },
  };
}
