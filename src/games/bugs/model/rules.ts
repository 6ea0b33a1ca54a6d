import type { Outcome, Rules } from '../../../engine/contract/rules.ts';
import { squash, swat } from './blows.ts';
import { SECOND, type Deal } from './deal.ts';
import { foodLeft, isOver, runBroken, waveOf, type State } from './state.ts';
import { serve } from './table.ts';
import { afterTick } from './tick.ts';
import { nextArrival } from './waves.ts';

export type Action =
  | { type: 'wait'; ticks: number }
  | { type: 'squash'; ids: number[] }
  | { type: 'miss' }
  | { type: 'swat' }
  | { type: 'relax' };

function wait(state: State, ticks: number): State | null {
  for (let done = 0; done < ticks; done++) {
    if (isOver(state)) return null;
    state = afterTick(state);
  }
  return state;
}

export const rules: Rules<Deal, State, Action> = {
  start: (deal) => ({
    deal,
    tick: 0,
    foods: serve(deal.plates),
    bugs: [],
    born: 0,
    next: nextArrival(deal),
    followers: [],
    score: 0,
    kills: 0,
    misses: 0,
    streak: 0,
    bestStreak: 0,
    charge: 0,
    swats: 0,
    relaxed: deal.relaxed ?? false,
  }),

  step(state, action) {
    if (isOver(state)) return null;
    if (action.type === 'wait') return wait(state, action.ticks);
    if (action.type === 'squash') return squash(state, action.ids);
    if (action.type === 'swat') return swat(state);
    if (action.type === 'relax') return state.relaxed ? null : { ...state, relaxed: true };
    return { ...runBroken(state), misses: state.misses + 1 };
  },

  outcome(state): Outcome | null {
    if (!isOver(state)) return null;
    const food = foodLeft(state);
    const verdict = state.deal.seconds === null ? 'ended' : food > 0 ? 'won' : 'lost';
    const wave = waveOf(state);
    const progress: Record<string, number> = wave
      ? { wave }
      : { seconds: Math.floor(state.tick / SECOND) };
    const facts = { score: state.score, food, ...progress };
    return { verdict, facts, assisted: state.relaxed };
  },

  // Watching until a food is lost counts too: by then the player has seen how the deal opens.
  hasMoved: (state) => state.bestStreak + state.misses > 0 || foodLeft(state) < state.foods.length,
};
