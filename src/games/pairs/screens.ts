import { defineScreens } from '../../ui/game-module.ts';
import Cover from './Cover.svelte';
import { headline, nextStar } from './ticket.ts';
import Preview from './Preview.svelte';
import Summary from './Summary.svelte';
import type { Action, State } from './rules.ts';

export default defineScreens<State, Action>({
  Cover,
  Preview,
  Summary,
  headline,
  nextStar,
  touch: [
    ['pages.pairs.touch.tile', 'pages.pairs.touch.tile.does'],
    ['pages.pairs.touch.mismatch', 'pages.pairs.touch.mismatch.does'],
    ['pages.pairs.look', 'pages.pairs.touch.look.does'],
    ['pages.pairs.oneByOne', 'pages.pairs.touch.oneByOne.does'],
    ['pairs.concede', 'pages.pairs.touch.concede.does'],
  ],
});
