import type { Spec } from '../generate.ts';

/** How many moves over the optimum a player should take at the first and the last station. */
export type Climb = readonly [first: number, last: number];

export interface Zone {
  careless: Climb;
  careful: Climb;
  stations: Spec[];
}
