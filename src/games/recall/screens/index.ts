import { defineScreens } from '../../../engine/contract/module.ts';
import type { Action, State } from '../model/rules.ts';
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
  touch: [
    ['recall.key.ready', 'recall.does.ready'],
    ['recall.key.digits', 'recall.does.digits'],
    ['recall.key.delete', 'recall.does.delete'],
    ['recall.key.submit', 'recall.does.submit'],
    ['recall.key.next', 'recall.does.next'],
  ],
});
