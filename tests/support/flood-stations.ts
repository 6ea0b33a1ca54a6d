import { readFileSync } from 'node:fs';
import type { Deal } from '../../src/games/flood/rules.ts';

/** Flood's stations as they are committed, zone by zone. */
export const zones: Deal[][] = [1, 2, 3, 4, 5, 6].map((zone) => {
  const file = new URL(`../../src/games/flood/line/stations/zone-${zone}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8'));
});

export const station = (number: number): Deal => zones.flat()[number - 1];
