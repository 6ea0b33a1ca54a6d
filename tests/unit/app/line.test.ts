import { expect, test } from 'vitest';
import { progressOf, stationToPlay } from '../../../src/app/screens/line/progress.ts';
import { trackOf, ZONE_HEIGHT, ZONE_WIDTH } from '../../../src/app/screens/line/track.ts';
import { STATIONS_IN_ZONE } from '../../../src/engine/contract/entry.ts';

const zones = [0, 1, 2, 3, 4, 5];
const numbersIn = (path) => path.match(/-?[\d.]+/g).map(Number);

test.each(zones)('zone %i has room for each station, its stars and the train', (zone) => {
  const places = trackOf(zone).stretches.map(({ station }) => station);
  expect(places).toHaveLength(STATIONS_IN_ZONE);
  for (const [index, { x, y }] of places.entries()) {
    expect(Math.min(x, ZONE_WIDTH - x, y, ZONE_HEIGHT - y)).toBeGreaterThan(45);
    for (const other of places.slice(index + 1)) {
      expect(Math.hypot(other.x - x, other.y - y)).toBeGreaterThan(100);
    }
  }
});

test.each(zones)('the track leaves zone %i where it enters the next', (zone) => {
  const [x, y] = numbersIn(trackOf(zone).exit).slice(-2);
  expect(y).toBe(0);
  expect(numbersIn(trackOf(zone + 1).stretches[0].path).slice(0, 2)).toEqual([x, ZONE_HEIGHT]);
});

test.each([
  [[0, 0, 0], 1],
  [[1, 0, 3], 2],
  [[3, 2, 1], 2],
  [[3, 3, 3], 3],
])('with stars %j the train stands at station %i', (stars, station) => {
  expect(stationToPlay(progressOf(stars))).toBe(station);
});
