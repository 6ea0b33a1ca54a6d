import type { Outcome, Rules } from '../../engine/rules.ts';
import { entryTick, newBug, SECOND, species, type Bug, type Deal } from './levels.ts';
import { distance, layFoods, nearestFood, type Food } from './table.ts';

/** How long levels 1 and 2 last. */
const ROUND_TICKS = 60 * SECOND;

/** A bug has arrived when its middle is this near a food's, which is when its mouth touches. */
export const BITE = 24;

/** The next bug waits at the edge while the table holds this many, which bounds a tick's cost. */
export const MAX_BUGS = 120;

export const KILLS_PER_STEP = 5;
export const MAX_MULTIPLIER = 8;

export interface State {
  deal: Deal;
  tick: number;
  foods: readonly Food[];
  /** The living bugs, oldest first. */
  bugs: readonly Bug[];
  /** The bug that enters next, and when. */
  next: { id: number; tick: number };
  score: number;
  kills: number;
  misses: number;
  /** Kills since the last miss or lost food. */
  streak: number;
  bestStreak: number;
}

export type Action =
  { type: 'wait'; ticks: number } | { type: 'squash'; ids: number[] } | { type: 'miss' };

export const isSwarm = (state: State): boolean => state.deal.level === 'swarm';

export const foodLeft = (state: State): number => state.foods.filter((food) => !food.eaten).length;

export const isOver = (state: State): boolean =>
  foodLeft(state) === 0 || (!isSwarm(state) && state.tick >= ROUND_TICKS);

/** Seconds left or, in Swarm, seconds survived. */
export const seconds = (state: State): number =>
  isSwarm(state) ? Math.floor(state.tick / SECOND) : Math.ceil((ROUND_TICKS - state.tick) / SECOND);

/** What the next kill's points are multiplied by. */
export const multiplier = (state: State): number =>
  isSwarm(state) ? Math.min(MAX_MULTIPLIER, 1 + Math.floor(state.streak / KILLS_PER_STEP)) : 1;

/** What squashing this bug would score now. */
export const worth = (state: State, bug: Bug): number =>
  species[bug.kind].points * multiplier(state);

/** In units a second. */
export const speedOf = (state: State, bug: Bug): number =>
  species[bug.kind].speeds[state.deal.level];

/** The table one tick later: each bug walks and may eat, and then a new one may enter. */
export function afterTick(state: State): State {
  let { foods, next, streak } = state;
  const tick = state.tick + 1;

  const bugs = state.bugs.map((bug) => {
    const target = nearestFood(foods, bug);
    if (!target) return bug;
    const gap = distance(bug, target);
    const stride = speedOf(state, bug) / SECOND;
    if (gap - stride <= BITE) {
      foods = foods.map((food) => (food === target ? { ...food, eaten: true } : food));
      streak = 0;
    }
    const share = gap > stride ? stride / gap : 1;
    const { id, kind, x, y } = bug;
    return { id, kind, x: x + (target.x - x) * share, y: y + (target.y - y) * share };
  });

  if (tick >= next.tick && bugs.length < MAX_BUGS) {
    bugs.push(newBug(state.deal.seed, next.id));
    next = { id: next.id + 1, tick: entryTick(state.deal, next.id + 1, next.tick) };
  }
  return { ...state, tick, foods, bugs, next, streak };
}

function wait(state: State, ticks: number): State | null {
  for (let done = 0; done < ticks; done++) {
    if (isOver(state)) return null;
    state = afterTick(state);
  }
  return state;
}

/** Bugs that die under one tap all score at the multiplier that was showing. */
function squash(state: State, ids: readonly number[]): State | null {
  const hit = state.bugs.filter((bug) => ids.includes(bug.id));
  if (hit.length === 0 || hit.length !== ids.length) return null;
  const streak = state.streak + hit.length;
  return {
    ...state,
    bugs: state.bugs.filter((bug) => !hit.includes(bug)),
    score: hit.reduce((score, bug) => score + worth(state, bug), state.score),
    kills: state.kills + hit.length,
    streak,
    bestStreak: Math.max(streak, state.bestStreak),
  };
}

export const rules: Rules<Deal, State, Action> = {
  start: (deal) => ({
    deal,
    tick: 0,
    foods: layFoods(deal.seed),
    bugs: [],
    next: { id: 0, tick: entryTick(deal, 0, 0) },
    score: 0,
    kills: 0,
    misses: 0,
    streak: 0,
    bestStreak: 0,
  }),

  step(state, action) {
    if (isOver(state)) return null;
    if (action.type === 'wait') return wait(state, action.ticks);
    if (action.type === 'squash') return squash(state, action.ids);
    return { ...state, misses: state.misses + 1, streak: 0 };
  },

  outcome(state): Outcome<'score' | 'food'> | null {
    if (!isOver(state)) return null;
    const food = foodLeft(state);
    const verdict = isSwarm(state) ? 'ended' : food > 0 ? 'won' : 'lost';
    return { verdict, facts: { score: state.score, food }, assisted: false };
  },

  hasMoved: (state) => state.kills + state.misses > 0,
};
