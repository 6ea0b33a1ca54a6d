import type { Prospect } from '../../../engine/reach.ts';
import { starsAt } from './modes.ts';
import { foodLeft, isOver, type State } from './state.ts';

/** A lost food never comes back, but any score can still be reached. */
export const prospect = (state: State): Prospect => ({
  stars: starsAt(state.deal.level, {
    food: foodLeft(state),
    score: isOver(state) ? state.score : Infinity,
  }),
  helped: state.relaxed,
});
