import type { Deal } from '../model/rules.ts';
import { generate, type Spec } from './generate.ts';
import { firstSteps } from './zones/first-steps.ts';
import { islands } from './zones/islands.ts';
import { passengers } from './zones/passengers.ts';
import { springs } from './zones/springs.ts';
import { terminus } from './zones/terminus.ts';
import { tunnels } from './zones/tunnels.ts';
import type { Zone } from './zones/zone.ts';

/** The specs of these stations of a zone, counted from 1. */
const like = ({ stations }: Zone, ...numbers: number[]): Spec[] =>
  numbers.map((number) => stations[number - 1]!);

/** For each weekday from Monday, the stations whose specs its stop can be generated from. */
const WEEK = [
  like(firstSteps, 7, 8, 9),
  like(islands, 2, 3, 4, 5),
  like(springs, 3, 4, 5, 6, 7, 8),
  like(passengers, 4, 5, 6, 7, 8),
  like(tunnels, 3, 4, 5, 7, 9),
  [...like(islands, 6, 7, 8, 9, 10), ...like(springs, 10), ...like(passengers, 9)],
  like(terminus, 5, 6, 7, 8, 9),
];

/** Flood's stop of a ride. What a weekday and a seed give must never change. */
export function stop(weekday: number, seed: number): Deal {
  const specs = WEEK[weekday]!;
  const spec = specs[seed % specs.length]!;
  for (let next = seed; ; next++) {
    const deal = generate(spec, next);
    if (deal) return { ...deal, variant: 'station' };
  }
}
