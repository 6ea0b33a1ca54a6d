import { STATIONS_IN_ZONE } from '../../../engine/contract/entry.ts';
import { MOST_STARS, progressOf } from '../line/progress.ts';
import { byZone, zoneOf } from '../line/stars.ts';

/** The end of a zone or of the whole line, which a ticket celebrates. */
export interface Milestone {
  of: 'zone' | 'line';
  /** Every one of its stations has a star. */
  complete: boolean;
  stars: number;
  most: number;
}

/**
 * What passing `station` has reached: the last station of a zone, or a zone in which none is left
 * without a star. `stars` holds every station's best, in order, and `isBest` says whether this very
 * result is its station's best.
 */
export function milestoneAt(station: number, stars: number[], isBest: boolean): Milestone | null {
  const zone = byZone(stars)[zoneOf(station)] ?? [];
  const reached = (of: Milestone['of'], part: number[], isLast: boolean) => {
    const { next, total } = progressOf(part);
    const complete = next === null;
    return isLast || (complete && isBest)
      ? { of, complete, stars: total, most: MOST_STARS * part.length }
      : null;
  };
  return (
    reached('line', stars, station === stars.length) ??
    reached('zone', zone, station % STATIONS_IN_ZONE === 0)
  );
}
