import { defineScreens } from '../../../engine/contract/module.ts';
import type { AnyAction, AnyState } from '../model/either.ts';
import Cover from './Cover.svelte';
import Help from './Help.svelte';
import Preview from './Preview.svelte';
import Review from './review/Review.svelte';
import Summary from './Summary.svelte';
import { headline, nextStar, offer } from './ticket.ts';

export default defineScreens<AnyState, AnyAction>({
  Cover,
  Help,
  Preview,
  headline,
  nextStar,
  offer,
  Summary,
  Review,
  touch: [
    ['flood.touch.colour', 'flood.does.repaint'],
    ['flood.touch.cell', 'flood.does.cell'],
    ['flood.touch.hint', 'flood.does.hint'],
    ['flood.touch.undo', 'flood.does.undo'],
  ],
});
