import { STATIONS_IN_ZONE } from '../../src/engine/contract/entry.ts';
import { flood } from '../../src/games/flood/index.ts';
import line from '../../src/games/flood/puzzles/line.ts';

export const station = line.deal;

/** Flood's stations, zone by zone. */
export const zones = flood.line.zones.map((_, zone) =>
  Array.from({ length: STATIONS_IN_ZONE }, (_, at) => station(zone * STATIONS_IN_ZONE + at + 1)),
);
