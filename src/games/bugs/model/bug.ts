// One bug on the table: where it is going, and how it gets there. Only +, −, ×, ÷ and square roots
// are used, since those give the same result in every engine.
import { creatures, type BugKind } from './creatures.ts';
import { SECOND, type Deal } from './deal.ts';
import { distance, HEIGHT, nearestFood, WIDTH, type Food, type Point } from './table.ts';

export interface Bug extends Point {
  /** Bugs are numbered from 0 as they appear. */
  id: number;
  kind: BugKind;
  /** Ticks since it appeared. */
  age: number;
  /** Where it appeared. */
  door: Point;
  /** The taps that it has survived. */
  wounds: number;
  /** While it is being thrown: where it will land, and in how many ticks it walks on. */
  thrown: { to: Point; ticks: number } | null;
  /** The index of the food that it is carrying. */
  load: number | null;
}

/** Swerves and throws keep a bug this far inside the table, where it can be tapped. */
const MARGIN = 22;

/** A thrown bug covers this share of what is left of the way in each tick. */
const THROW_SHARE = 0.2;

export const newBug = (id: number, kind: BugKind, { x, y }: Point): Bug => ({
  id,
  kind,
  x,
  y,
  age: 0,
  door: { x, y },
  wounds: 0,
  thrown: null,
  load: null,
});

export const isPest = ({ kind }: Pick<Bug, 'kind'>): boolean => !creatures[kind].harmless;

export const isGuarded = ({ kind, thrown }: Bug): boolean =>
  thrown !== null && creatures[kind].flinch?.guarded === true;

export function isResting({ kind, age }: Bug): boolean {
  const { zigzag } = creatures[kind];
  return zigzag !== undefined && age % (zigzag.dash + zigzag.rest) >= zigzag.dash;
}

/** How many more ticks it stays in sight: 0 in the dark, and Infinity if it never hides. */
export function litTicks({ kind, age }: Bug): number {
  const { glow } = creatures[kind];
  return glow ? Math.max(0, glow.lit - (age % (glow.lit + glow.dark))) : Infinity;
}

/** In units a second, while it is moving. */
export function speedOf(deal: Deal, { kind, load }: Bug): number {
  const { speed, steals } = creatures[kind];
  return (deal.speeds[kind] ?? speed) * (steals && load !== null ? steals.pace : 1);
}

/** Where it means to leave the table, or null while it is after food. */
export function exitOf(bug: Bug): Point | null {
  if (bug.load !== null) return bug.door;
  return isPest(bug) ? null : { x: WIDTH - bug.door.x, y: HEIGHT - bug.door.y };
}

export const goalOf = (foods: readonly Food[], bug: Bug): Point | undefined =>
  exitOf(bug) ?? nearestFood(foods, bug);

/** How far it goes to its right for each unit towards its goal. */
export function leanOf({ kind, age, id }: Bug): number {
  const { zigzag, weave } = creatures[kind];
  if (zigzag) {
    const dash = Math.floor(age / (zigzag.dash + zigzag.rest));
    return (dash + id) % 2 ? zigzag.lean : -zigzag.lean;
  }
  // It depends on age alone, so a column's ants all take the same path.
  return weave ? weave.lean * (Math.abs((4 * (age % weave.ticks)) / weave.ticks - 2) - 1) : 0;
}

/** How far it walks in this tick. */
export const strideOf = (deal: Deal, bug: Bug): number =>
  isResting(bug) ? 0 : speedOf(deal, bug) / SECOND;

const clampedStep = (start: number, step: number, size: number) =>
  Math.min(Math.max(start + step, Math.min(start, MARGIN)), Math.max(start, size - MARGIN));

/** A place moved by a step, but no further into the margin than it already is. */
const within = ({ x, y }: Point, across: number, down: number): Point => ({
  x: clampedStep(x, across, WIDTH),
  y: clampedStep(y, down, HEIGHT),
});

/** A copy in another place. Written out, since a spread would be most of the cost of a tick. */
export const placed = (bug: Bug, x: number, y: number, age = bug.age): Bug => ({
  id: bug.id,
  kind: bug.kind,
  x,
  y,
  age,
  door: bug.door,
  wounds: bug.wounds,
  thrown: bug.thrown,
  load: bug.load,
});

/** The bug a tick later, having walked `stride` units on its way to `goal`. */
export function walked(bug: Bug, goal: Point, stride: number): Bug {
  const gap = distance(bug, goal);
  const lean = leanOf(bug);
  const forward = stride / Math.sqrt(1 + lean * lean);
  const share = gap > forward ? forward / gap : 1;
  const across = (goal.x - bug.x) * share;
  const down = (goal.y - bug.y) * share;
  const ahead = { x: bug.x + across, y: bug.y + down };
  const { x, y } = lean ? within(ahead, -down * lean, across * lean) : ahead;
  return placed(bug, x, y, bug.age + 1);
}

/** The bug a tick later, when it is not walking: in the midst of a throw, or with nowhere to go. */
export function idled(bug: Bug): Bug {
  const age = bug.age + 1;
  if (!bug.thrown) return { ...bug, age };
  const { to, ticks } = bug.thrown;
  return {
    ...bug,
    x: bug.x + (to.x - bug.x) * THROW_SHARE,
    y: bug.y + (to.y - bug.y) * THROW_SHARE,
    age,
    thrown: ticks > 1 ? { to, ticks: ticks - 1 } : null,
  };
}

/** Throws a bug so many units back from the food that it is facing, and so many to its right. */
export function thrown(
  foods: readonly Food[],
  bug: Bug,
  { back, right, ticks }: { back: number; right: number; ticks: number },
): Bug {
  const goal = goalOf(foods, bug) ?? bug;
  const gap = distance(bug, goal);
  const [across, down] = gap ? [(goal.x - bug.x) / gap, (goal.y - bug.y) / gap] : [0, 1];
  const to = within(bug, -across * back - down * right, -down * back + across * right);
  return { ...bug, thrown: { to, ticks } };
}
