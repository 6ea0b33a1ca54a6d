// What a tap, a letter and the swatter do to the bugs that they hit.
import { isGuarded, isPest, newBug, thrown, type Bug } from './bug.ts';
import { creatures } from './creatures.ts';
import { hasSwatter, MAX_BUGS, runBroken, worth, type State } from './state.ts';
import { nearestFood, withFood } from './table.ts';

/** The swatter counts as this many taps on every pest. */
const SWAT_TAPS = 5;

/** A brood lands in a row, this far apart, so that one tap cannot catch two. */
const BROOD_GAP = 72;
const BROOD_TICKS = 20;

/** Adds a bug's brood, as far as there is room on the table. */
function withBrood(state: State, parent: Bug): State {
  const { brood = [] } = creatures[parent.kind];
  const young = brood.slice(0, MAX_BUGS - state.bugs.length).map((kind, at) => {
    const right = (at - (brood.length - 1) / 2) * BROOD_GAP;
    const bug = newBug(state.born + at, kind, parent);
    return thrown(state.foods, bug, { back: 24, right, ticks: BROOD_TICKS });
  });
  return { ...state, bugs: [...state.bugs, ...young], born: state.born + young.length };
}

const without = (state: State, bug: Bug): State => ({
  ...state,
  bugs: state.bugs.filter((other) => other !== bug),
});

/** A food that the bug was carrying goes back to its plate. */
function killed(state: State, bug: Bug, points: number): State {
  const { load } = bug;
  const { foods } = state;
  return {
    ...without(state, bug),
    foods: load === null ? foods : withFood(foods, load, { carried: false }),
    score: state.score + points,
    kills: state.kills + 1,
  };
}

function wounded(state: State, bug: Bug, wounds: number): State {
  const { flinch } = creatures[bug.kind];
  const replaced = (hurt: Bug) => ({
    ...state,
    bugs: state.bugs.with(state.bugs.indexOf(bug), hurt),
  });
  if (!flinch || Math.floor(wounds / flinch.every) === Math.floor(bug.wounds / flinch.every)) {
    return replaced({ ...bug, wounds });
  }
  const how = { back: flinch.units, right: 0, ticks: flinch.ticks };
  return withBrood(replaced(thrown(state.foods, { ...bug, wounds }, how)), bug);
}

/** Deals `taps` to each of the pests. Those that die all score at the multiplier that was showing. */
function struck(before: State, pests: readonly Bug[], taps: number): State {
  let state = before;
  for (const bug of pests) {
    const { taps: needed = 1, flinch } = creatures[bug.kind];
    const wounds = bug.wounds + taps;
    if (wounds < needed) {
      state = wounded(state, bug, wounds);
      continue;
    }
    state = killed(state, bug, worth(before, bug));
    // The swatter deals more taps than needed, and kills a splitting bug without its brood.
    if (!flinch && wounds === needed) state = withBrood(state, bug);
  }
  const streak = state.streak + pests.length;
  return { ...state, streak, bestStreak: Math.max(streak, state.bestStreak) };
}

/** A harmless bug that is hit flies off, and the food nearest to it is forfeit. */
function startled(state: State, bug: Bug): State {
  const forfeit = nearestFood(state.foods, bug);
  const foods = state.foods.map((food) => (food === forfeit ? { ...food, eaten: true } : food));
  return runBroken({ ...without(state, bug), foods });
}

export function squash(state: State, ids: readonly number[]): State | null {
  const hit = state.bugs.filter((bug) => ids.includes(bug.id) && !isGuarded(bug));
  if (hit.length === 0 || hit.length !== ids.length) return null;
  const pests = hit.filter(isPest);
  const charge = Math.min(state.deal.swatter ?? 0, state.charge + pests.length);
  return hit.filter((bug) => !isPest(bug)).reduce(startled, { ...struck(state, pests, 1), charge });
}

/** The bugs that the swatter would hit. It spares the harmless. */
export const swattable = ({ bugs }: State): Bug[] =>
  bugs.filter((bug) => isPest(bug) && !isGuarded(bug));

/** Refused with nothing to hit, so that the swatter is never wasted. */
export function swat(state: State): State | null {
  const pests = swattable(state);
  if (!hasSwatter(state) || pests.length === 0) return null;
  return { ...struck(state, pests, SWAT_TAPS), charge: 0, swats: state.swats + 1 };
}
