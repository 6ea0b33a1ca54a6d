import type { Bound } from '../../src/games/flood/solver/bound.ts';
import { flood, isEmpty, noRegions, unite } from '../../src/games/flood/solver/sets.ts';

/**
 * The usual bound, for comparison: the larger of the distance to the farthest region and the number
 * of colours left. The search does not count each colour's last move, so those are taken off.
 */
export function plainBound(graph): Bound {
  const positions = [];
  const reached = noRegions();
  const frontier = noRegions();

  function boundAt(depth, open) {
    reached.set(positions[depth]);
    frontier.set(reached);
    let moves = 0;
    for (; !isEmpty(frontier); moves++) {
      flood(graph, reached, frontier, 0, frontier);
      unite(reached, frontier, reached);
    }
    for (let colours = open; colours !== 0; colours &= colours - 1) moves--;
    return open === 0 ? 0 : Math.max(moves, 0);
  }

  return {
    measure(depth, position, open) {
      (positions[depth] ??= noRegions()).set(position);
      return boundAt(depth, open);
    },
    fits(depth, gained, open, budget) {
      unite(positions[depth], gained, (positions[depth + 1] ??= noRegions()));
      return boundAt(depth + 1, open) <= budget;
    },
  };
}
