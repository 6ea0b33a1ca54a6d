import { defineGame } from '../../engine/contract/module.ts';
import { checkSeats } from '../../engine/seat-options.ts';
import { gridKeys } from '../../ui/grid.ts';
import Board from './board/Board.svelte';
import { primer } from './board/primer.ts';
import type { Deal } from './model/deal.ts';
import { dealer, opponentOf } from './model/dealer.ts';
import { couldEnd } from './model/endings.ts';
import { migrations } from './model/migrations.ts';
import { moveCode, progress } from './model/sharing.ts';
import { options } from './screens/options.ts';
import { prospect } from './model/prospect.ts';
import { rules, type Action, type State } from './model/rules.ts';
import { actionSchema, dealSchema } from './model/schema.ts';
import { twistsOf } from './model/twists.ts';
import { stop } from './puzzles/stop.ts';
import { ask } from './solver/ask.ts';

export default defineGame<Deal, State, Action>({
  rulesVersion: 2,
  migrations,
  rules,
  stop,
  express: { deal: (request) => ask('dealPuzzle', request) },
  prospect,
  progress,
  moveCode,
  primer,
  couldEnd,
  dealer,
  dealSchema,
  actionSchema,
  options,
  checkOptions: checkSeats,
  variantOfOptions: (chosen) => opponentOf(chosen) ?? chosen.side ?? null,
  variantOfDeal: (deal) => deal.variant,
  twistsOf,
  Board,
  voice: 'card',
  prompt: 'pairs.prompt',
  shortcuts: gridKeys('pairs.keys.turn'),
});
