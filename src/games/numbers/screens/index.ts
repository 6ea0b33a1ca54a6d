import { defineScreens } from '../../../engine/contract/module.ts';
import type { Action, State } from '../model/state.ts';
import Cover from './Cover.svelte';
import Help from './Help.svelte';
import Preview from './Preview.svelte';
import Review from './review/Review.svelte';
import Summary from './Summary.svelte';
import { headline, nextStar } from './ticket.ts';

export default defineScreens<State, Action>({
  Cover,
  Help,
  Preview,
  headline,
  nextStar,
  Summary,
  Review,
  touch: [
    ['numbers.touch.first', 'numbers.touch.first.does'],
    ['numbers.touch.second', 'numbers.touch.second.does'],
    ['numbers.touch.swipe', 'numbers.touch.swipe.does'],
  ],
});
