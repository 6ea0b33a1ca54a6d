import { seeded, shuffled } from '../../engine/random.ts';
import type { Bug } from './levels.ts';
import { distance, type Point } from './table.ts';

/** A tap kills every bug within this many units. */
export const TAP_RADIUS = 30;

/** The alphabet without C, M and P, which continue, mute and pause. */
export const LETTERS = [...'abdefghijklnoqrstuvwxyz'];

export const bugsUnder = <Drawn extends Point>(bugs: readonly Drawn[], tap: Point): Drawn[] =>
  bugs.filter((bug) => distance(bug, tap) <= TAP_RADIUS);

/**
 * Returns what gives each bug of a deal its letter. Letters go round in a shuffled order, so a bug
 * keeps its own through a reload, and a letter just typed is the last to come back.
 */
export function lettering(seed: number): (bug: Bug) => string {
  const order = shuffled(LETTERS, seeded(seed, 'letters'));
  return (bug) => order[bug.id % order.length]!;
}
