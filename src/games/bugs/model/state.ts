import { isPest, type Bug } from './bug.ts';
import { creatures } from './creatures.ts';
import { SECOND, type Deal } from './deal.ts';
import type { Food } from './table.ts';
import { waveAt, type Arrival } from './waves.ts';

/** The next bug waits at the edge while the table holds this many, which bounds a tick's cost. */
export const MAX_BUGS = 120;

export const HITS_PER_STEP = 5;

export interface State {
  deal: Deal;
  tick: number;
  foods: readonly Food[];
  /** The living bugs, oldest first. */
  bugs: readonly Bug[];
  /** How many bugs have appeared, which is the next one's id. */
  born: number;
  /** The deal's next arrival. */
  next: Arrival | null;
  /** The ants still to come of columns that have begun. */
  followers: readonly Arrival[];
  score: number;
  kills: number;
  misses: number;
  /** Hits since the last miss or lost food. */
  streak: number;
  bestStreak: number;
  /** Hits in a row towards the swatter. Once it is earned, it is kept until it is used. */
  charge: number;
  swats: number;
  /** The table's clock runs at half speed, for the rest of the round. */
  relaxed: boolean;
}

export const foodLeft = (state: State): number => state.foods.filter((food) => !food.eaten).length;

/** Every pest that the deal holds has come and gone. */
const isCleared = ({ next, followers, bugs }: State) =>
  !next && followers.length === 0 && !bugs.some(isPest);

export const isOver = (state: State): boolean =>
  state.foods.every((food) => food.eaten) ||
  state.tick >= (state.deal.seconds ?? Infinity) * SECOND ||
  isCleared(state);

/** Seconds left or, in an endless round, seconds survived. */
export const seconds = ({ deal, tick }: State): number =>
  deal.seconds === null ? Math.floor(tick / SECOND) : deal.seconds - Math.floor(tick / SECOND);

/** Counted from 1. Null where the bugs do not come in numbered waves. */
export const waveOf = ({ deal: { waves }, tick }: State): number | null =>
  waves.type === 'swarm' ? waveAt(waves, tick) : null;

/** What the next kill's points are multiplied by. */
export const multiplier = ({ deal, streak }: State): number =>
  Math.min(deal.topMultiplier, 1 + Math.floor(streak / HITS_PER_STEP));

/** What squashing this bug would score now. */
export const worth = (state: State, bug: Bug): number =>
  creatures[bug.kind].points * multiplier(state);

export const hasSwatter = ({ deal, charge }: State): boolean => charge === deal.swatter;

/** What a miss or a lost food does to the run of hits. */
export const runBroken = (state: State): State => ({
  ...state,
  streak: 0,
  charge: hasSwatter(state) ? state.charge : 0,
});
