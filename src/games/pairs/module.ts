import { defineGame } from '../../ui/game-module.ts';
import { gridKeys } from '../../ui/grid.ts';
import Board from './Board.svelte';
import type { Deal } from './deal.ts';
import { dealer, opponentOf } from './dealer.ts';
import { migrations } from './migrations.ts';
import { checkOptions, options } from './options.ts';
import { rules, type Action, type State } from './rules.ts';
import { actionSchema, dealSchema } from './schema.ts';
import { twistsOf } from './twists.ts';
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
  twistsOf,
  Board,
  voice: 'card',
  prompt: 'pairs.prompt',
  shortcuts: gridKeys('pages.pairs.keys.turn'),
});
