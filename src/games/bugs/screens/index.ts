import { defineScreens } from '../../../engine/contract/module.ts';
import type { Action } from '../model/rules.ts';
import type { State } from '../model/state.ts';
import Cover from './Cover.svelte';
import Help from './Help.svelte';
import Summary from './Summary.svelte';
import { headline, nextStar } from './ticket.ts';

export default defineScreens<State, Action>({
  Cover,
  Help,
  Summary,
  headline,
  nextStar,
  offer: ({ variant, verdict }) =>
    variant === '1' && verdict === 'won' ? { label: 'bugs.level2', options: { level: '2' } } : null,
  resultLabels: { again: 'bugs.restart', exit: 'bugs.exit' },
  touch: [
    ['bugs.touch.tap', 'bugs.touch.tap.does'],
    ['bugs.touch.fingers', 'bugs.touch.fingers.does'],
  ],
});
