import { defineScreens } from '../../ui/game-module.ts';
import Cover from './Cover.svelte';
import { headline, nextStar } from './ticket.ts';
import Summary from './Summary.svelte';
import type { Action } from './rules.ts';
import type { State } from './state.ts';

export default defineScreens<State, Action>({
  Cover,
  Summary,
  headline,
  nextStar,
  offer: ({ variant, verdict }) =>
    variant === '1' && verdict === 'won'
      ? { label: 'home.bugs.level2', options: { level: '2' } }
      : null,
  resultLabels: { again: 'pages.bugs.restart', exit: 'pages.bugs.exit' },
  touch: [
    ['pages.bugs.touch.tap', 'pages.bugs.touch.tap.does'],
    ['pages.bugs.touch.fingers', 'pages.bugs.touch.fingers.does'],
  ],
});
