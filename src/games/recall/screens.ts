import { defineScreens } from '../../ui/game-module.ts';
import Cover from './Cover.svelte';
import Summary from './Summary.svelte';
import { headline, nextStar } from './ticket.ts';
import type { Action, State } from './rules.ts';

export default defineScreens<State, Action>({
  Cover,
  Summary,
  headline,
  nextStar,
  touch: [
    ['recall.key.ready', 'pages.recall.does.ready'],
    ['pages.recall.key.digits', 'pages.recall.does.digits'],
    ['recall.key.delete', 'pages.recall.does.delete'],
    ['recall.key.submit', 'pages.recall.does.submit'],
    ['recall.key.next', 'pages.recall.does.next'],
  ],
});
