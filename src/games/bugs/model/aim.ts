import { seeded, shuffled } from '../../../engine/random.ts';
import { isPest, type Bug } from './bug.ts';
import { creatures } from './creatures.ts';
import { distance, type Point } from './table.ts';

/** A tap hits every bug within this many units, but for the creatures with a reach of their own. */
export const TAP_RADIUS = 30;

/** The alphabet without C, M and P, which continue, mute and pause. */
export const LETTERS = [...'abdefghijklnoqrstuvwxyz'];

type Target = Pick<Bug, 'id' | 'kind' | 'x' | 'y'>;

/** The bugs that a tap hits. A butterfly is spared when the tap is nearer to a pest. */
export function bugsUnder<Drawn extends Target>(bugs: readonly Drawn[], tap: Point): Drawn[] {
  const under = bugs.filter(
    (bug) => distance(bug, tap) <= (creatures[bug.kind].reach ?? TAP_RADIUS),
  );
  const nearestPest = Math.min(...under.filter(isPest).map((pest) => distance(pest, tap)));
  return under.filter((bug) => isPest(bug) || distance(bug, tap) < nearestPest);
}

/**
 * Returns a function from a bug to its letter. Letters go round in a shuffled order, so a bug
 * keeps its own through a reload, and a letter just typed is the last to come back.
 */
export function lettering(seed: number): (bug: Pick<Bug, 'id'>) => string {
  const order = shuffled(LETTERS, seeded(seed, 'letters'));
  return (bug) => order[bug.id % order.length]!;
}

/** The bugs that a letter hits. A butterfly that shares its letter with a pest is spared. */
export function bugsWearing<Drawn extends Target>(
  bugs: readonly Drawn[],
  letterOf: (bug: Drawn) => string,
  letter: string,
): Drawn[] {
  const wearers = bugs.filter((bug) => letterOf(bug) === letter);
  return wearers.some(isPest) ? wearers.filter(isPest) : wearers;
}
