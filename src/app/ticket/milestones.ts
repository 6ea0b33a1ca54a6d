import { STATIONS_IN_ZONE } from '../../ui/game-module.ts';

/** The end of a zone or of the whole line, which a ticket celebrates. */
export interface Milestone {
  of: 'zone' | 'line';
  /** Every one of its stations has a star. */
  complete: boolean;
  stars: number;
  most: number;
}

export const zoneOf = (station: number): number => Math.floor((station - 1) / STATIONS_IN_ZONE);

/**
 * What passing `station` has reached: the last station of a zone, or a zone in which none is left
 * without a star. `stars` holds every station's best, in order, and `isBest` says whether this very
 * result is its station's best.
 */
export function milestoneAt(station: number, stars: number[], isBest: boolean): Milestone | null {
  const first = zoneOf(station) * STATIONS_IN_ZONE;
  const zone = stars.slice(first, first + STATIONS_IN_ZONE);
  const reached = (of: Milestone['of'], part: number[], isLast: boolean) => {
    const complete = part.every(Boolean);
    const earned = part.reduce((sum, count) => sum + count, 0);
    return isLast || (complete && isBest)
      ? { of, complete, stars: earned, most: 3 * part.length }
      : null;
  };
  return (
    reached('line', stars, station === stars.length) ??
    reached('zone', zone, station % STATIONS_IN_ZONE === 0)
  );
}
