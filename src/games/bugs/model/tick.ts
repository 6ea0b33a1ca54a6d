import { exitOf, idled, newBug, strideOf, walked, type Bug } from './bug.ts';
import { creatures } from './creatures.ts';
import { foodLeft, MAX_BUGS, runBroken, type State } from './state.ts';
import { distance, nearestFood, withFood } from './table.ts';
import { followersOf, nextArrival } from './waves.ts';

/** A bug has arrived when its middle is this near a food's, which is when its mouth touches. */
export const BITE = 24;

/** A bug that is leaving has gone when it is this near its exit. */
const GONE = 4;

/** Each bug in turn walks, and may eat a food, pick one up, or leave the table. */
function afterWalking(state: State): State {
  let { foods } = state;
  const bugs: Bug[] = [];
  for (const bug of state.bugs) {
    const exit = exitOf(bug);
    const food = exit ? undefined : nearestFood(foods, bug);
    const goal = exit ?? food;
    if (bug.thrown || !goal) {
      bugs.push(idled(bug));
      continue;
    }
    const stride = strideOf(state.deal, bug);
    const moved = walked(bug, goal, stride);
    if (distance(bug, goal) - stride > (food ? BITE : GONE)) {
      bugs.push(moved);
    } else if (!food) {
      if (bug.load !== null) foods = withFood(foods, bug.load, { eaten: true, carried: false });
    } else if (creatures[bug.kind].steals) {
      const load = foods.indexOf(food);
      foods = withFood(foods, load, { carried: true });
      bugs.push({ ...moved, load });
    } else {
      foods = withFood(foods, foods.indexOf(food), { eaten: true });
      bugs.push(moved);
    }
  }
  const after = { ...state, tick: state.tick + 1, foods, bugs };
  return foods !== state.foods && foodLeft(after) < foodLeft(state) ? runBroken(after) : after;
}

/** At most one bug enters in a tick: a column's follower if one is due, or else the deal's next. */
function afterEntering(state: State): State {
  const { deal, tick, next, followers, bugs, born } = state;
  const arrival = followers.find((follower) => follower.tick <= tick) ?? next;
  if (!arrival || arrival.tick > tick || bugs.length >= MAX_BUGS) return state;
  return {
    ...state,
    bugs: [...bugs, newBug(born, arrival.kind, arrival)],
    born: born + 1,
    ...(arrival === next
      ? { next: nextArrival(deal, next), followers: [...followers, ...followersOf(next, tick)] }
      : { followers: followers.filter((follower) => follower !== arrival) }),
  };
}

/** The table one tick later. */
export const afterTick = (state: State): State => afterEntering(afterWalking(state));
