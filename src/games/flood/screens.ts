import { defineScreens } from '../../ui/game-module.ts';
import Cover from './Cover.svelte';
import Preview from './Preview.svelte';
import type { Action, State } from './rules.ts';
import { headline, nextStar } from './ticket.ts';

export default defineScreens<State, Action>({
  Cover,
  Preview,
  headline,
  nextStar,
  loadReview: () => import('./review/Review.svelte'),
  touch: [
    ['pages.flood.touch.colour', 'pages.flood.does.repaint'],
    ['pages.flood.touch.cell', 'pages.flood.does.cell'],
    ['pages.flood.touch.hint', 'pages.flood.does.hint'],
    ['pages.flood.touch.undo', 'pages.flood.does.undo'],
  ],
});
