import { defineScreens } from '../../../engine/contract/module.ts';
import type { Action, State } from '../model/rules.ts';
import Cover from './Cover.svelte';
import Help from './Help.svelte';
import Preview from './Preview.svelte';
import Summary from './Summary.svelte';
import { headline, nextStar } from './ticket.ts';

export default defineScreens<State, Action>({
  Cover,
  Help,
  Preview,
  Summary,
  headline,
  nextStar,
  touch: [
    ['pairs.touch.tile', 'pairs.touch.tile.does'],
    ['pairs.touch.mismatch', 'pairs.touch.mismatch.does'],
    ['pairs.look', 'pairs.touch.look.does'],
    ['pairs.oneByOne', 'pairs.touch.oneByOne.does'],
    ['pairs.concede', 'pairs.touch.concede.does'],
  ],
});
