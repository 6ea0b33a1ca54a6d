import { defineScreens } from '../../ui/game-module.ts';
import Cover from './Cover.svelte';
import Preview from './Preview.svelte';
import { headline, nextStar } from './ticket.ts';
import type { Action, State } from './state.ts';

export default defineScreens<State, Action>({
  Cover,
  Preview,
  headline,
  nextStar,
  loadReview: () => import('./review/Review.svelte'),
  touch: [
    ['pages.numbers.touch.first', 'pages.numbers.touch.first.does'],
    ['pages.numbers.touch.second', 'pages.numbers.touch.second.does'],
    ['pages.numbers.touch.swipe', 'pages.numbers.touch.swipe.does'],
  ],
});
