import type { Solution } from '../model/cells.ts';
import type { Finding } from './exact.ts';

export interface Found {
  index: number;
  line: Solution;
}

/**
 * The latest of a game's positions from which a solution is found. It steps back in growing
 * strides and then halves the gap, since a position that led to a winnable one is winnable too.
 */
export async function findLatest<Position>(
  positions: readonly Position[],
  search: (position: Position) => Promise<Finding>,
): Promise<Found | null> {
  let found = null;
  let won = -1;
  let failed = positions.length;
  for (let stride = 1; failed - won > 1; stride *= 2) {
    const index = Math.max(failed - stride, (won + failed) >> 1);
    const finding = await search(positions[index]!);
    if (typeof finding === 'string') failed = index;
    else found = { index: (won = index), line: finding };
  }
  return found;
}
