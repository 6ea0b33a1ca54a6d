// A line's stars as a plain list, with the best of station 1 first.
import { stationCount, STATIONS_IN_ZONE, type LineEntry } from '../../../engine/contract/entry.ts';
import { starsOf, type Scoring } from '../../../engine/contract/mode.ts';
import type { Result } from '../../../storage/records.ts';

/** `bests` has each station's best result, by the station's number. */
export const starsAlong = (
  game: Scoring,
  line: LineEntry,
  bests: ReadonlyMap<number, Result>,
): number[] =>
  Array.from({ length: stationCount(line) }, (_, index) => {
    const best = bests.get(index + 1);
    return (best && starsOf(game, best)) ?? 0;
  });

/** Stations count from 1, and zones from 0. */
export const zoneOf = (station: number): number => Math.floor((station - 1) / STATIONS_IN_ZONE);

export const byZone = (stars: readonly number[]): number[][] =>
  Array.from({ length: stars.length / STATIONS_IN_ZONE }, (_, zone) =>
    stars.slice(zone * STATIONS_IN_ZONE, (zone + 1) * STATIONS_IN_ZONE),
  );
