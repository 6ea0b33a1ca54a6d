// How a bug of the rules looks at one moment.
import {
  goalOf,
  isGuarded,
  isPest,
  isResting,
  leanOf,
  litTicks,
  speedOf,
  type Bug,
} from '../../model/bug.ts';
import { creatures, type BugKind } from '../../model/creatures.ts';
import type { State } from '../../model/state.ts';
import { distance, nearestFood, type Food } from '../../model/table.ts';
import { BITE } from '../../model/tick.ts';
import type { Look, Walker } from './scene.ts';

export type Drawn = Walker & Pick<Bug, 'id'>;

/** Ticks in one beat of the legs or wings. */
const STRIDE_TICKS: Record<BugKind, number> = {
  ant: 12,
  ladybug: 20,
  bee: 8,
  beetle: 26,
  fly: 7,
  marcher: 13,
  butterfly: 28,
  thief: 10,
  firefly: 14,
  caterpillar: 40,
  grub: 20,
  queen: 34,
};

/** A food is threatened when a bug is this near it in time. */
const WARNING_SECONDS = 1.1;

/** A bug that changes its mind is about two-thirds through the turn after this long. */
const TURN_MS = 70;

/** A firefly takes this many ticks to light up, and as many to fade. */
const FADE_TICKS = 12;

function lookOf(bug: Bug): Look {
  if (isGuarded(bug)) return 'guarded';
  if (isResting(bug)) return 'resting';
  return bug.wounds > 0 && bug.wounds + 1 === creatures[bug.kind].taps ? 'hurt' : 'plain';
}

function lightOf(bug: Bug): number {
  const { glow } = creatures[bug.kind];
  if (!glow) return 1;
  const left = litTicks(bug);
  return Math.min(1, left / FADE_TICKS, (glow.lit - left + 1) / FADE_TICKS);
}

/** Turns from `last` towards where the bug is going, as far as `ms` allows. */
function angleOf({ foods }: State, bug: Bug, last: number | undefined, ms: number): number {
  const goal = goalOf(foods, bug);
  if (!goal) return last ?? 0;
  const heading = Math.atan2(bug.x - goal.x, goal.y - bug.y) + Math.atan(leanOf(bug));
  if (last === undefined) return heading;
  const gap = Math.atan2(Math.sin(heading - last), Math.cos(heading - last));
  return last + gap * (1 - Math.exp(-ms / TURN_MS));
}

/** `last` is the angle that it was drawn at `ms` ago. */
export function walkerOf(
  state: State,
  bug: Bug,
  last: number | undefined,
  ms: number,
  letter: string | undefined,
): Drawn {
  const { id, kind, x, y, age, wounds, load } = bug;
  const look = lookOf(bug);
  return {
    id,
    kind,
    look,
    x,
    y,
    angle: angleOf(state, bug, last, ms),
    strides: age / STRIDE_TICKS[kind] / (look === 'resting' ? 2 : 1) + id * 0.37,
    light: lightOf(bug),
    health: 1 - wounds / (creatures[kind].taps ?? 1),
    load: load === null ? undefined : state.foods[load]!.kind,
    letter,
  };
}

/** The foods that a bug is about to reach. */
export function threatenedFoods({ deal, foods, bugs }: State): Food[] {
  const threatened = new Set<Food>();
  for (const bug of bugs) {
    const food = isPest(bug) && bug.load === null && nearestFood(foods, bug);
    if (food && distance(bug, food) < BITE + speedOf(deal, bug) * WARNING_SECONDS) {
      threatened.add(food);
    }
  }
  return [...threatened];
}
