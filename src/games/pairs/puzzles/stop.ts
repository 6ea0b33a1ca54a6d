import { seeded } from '../../../engine/random.ts';
import type { Deal } from '../model/deal.ts';
import { generate, type Spec } from './generate.ts';
import stops from './stops.json' with { type: 'json' };

/** A ride's stop: one of its weekday's boards. What a weekday and seed yield must never change. */
export function stop(weekday: number, seed: number): Deal {
  const specs = stops[weekday] as Spec[];
  return generate(specs[seeded(seed, 'stop')(0, specs.length - 1)]!, seed);
}
