import { defineGame } from '../../ui/game-module.ts';
import { gridKeys } from '../../ui/grid.ts';
import Board from './Board.svelte';
import Cover from './Cover.svelte';
import type { Deal } from './deal.ts';
import { dealer, opponentOf } from './dealer.ts';
import { headline, nextStar } from './ending.ts';
import { migrations } from './migrations.ts';
import { checkOptions, options } from './options.ts';
import Preview from './Preview.svelte';
import { rules, type Action, type State } from './rules.ts';
import { actionSchema, dealSchema } from './schema.ts';
import Summary from './Summary.svelte';
import { prepare } from './view/extras.svelte.ts';

export default defineGame<Deal, State, Action>({
  rulesVersion: 2,
  migrations,
  rules,
  dealer,
  dealSchema,
  actionSchema,
  options,
  checkOptions,
  variantOfOptions: (chosen) => opponentOf(chosen) ?? chosen.side ?? null,
  variantOfDeal: (deal) => deal.variant,
  prepare,
  Board,
  Cover,
  Preview,
  Summary,
  voice: 'card',
  headline,
  nextStar,
  prompt: 'pairs.prompt',
  touch: [
    ['pages.pairs.touch.tile', 'pages.pairs.touch.tile.does'],
    ['pages.pairs.touch.mismatch', 'pages.pairs.touch.mismatch.does'],
    ['pages.pairs.look', 'pages.pairs.touch.look.does'],
    ['pages.pairs.oneByOne', 'pages.pairs.touch.oneByOne.does'],
    ['pairs.concede', 'pages.pairs.touch.concede.does'],
  ],
  shortcuts: gridKeys('pages.pairs.keys.turn'),
});
