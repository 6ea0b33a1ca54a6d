import { defineGame } from '../../ui/game-module.ts';
import { gridKeys } from '../../ui/grid.ts';
import Board from './Board.svelte';
import Cover from './Cover.svelte';
import { dealer } from './dealer.ts';
import { checkOptions, opponentOf, options } from './options.ts';
import { rules, sideOf, type Action, type Deal, type State } from './rules.ts';
import { actionSchema, dealSchema } from './schema.ts';
import Summary from './Summary.svelte';
import { headline } from './words.ts';

export default defineGame<Deal, State, Action>({
  rulesVersion: 1,
  rules,
  dealer,
  dealSchema,
  actionSchema,
  options,
  checkOptions,
  variantOfOptions: (chosen) => opponentOf(chosen) ?? chosen.side ?? null,
  variantOfDeal: (deal) => deal.match?.opponent ?? String(sideOf(deal)),
  retry: 'fresh',
  timed: false,
  Board,
  Cover,
  Summary,
  headline,
  prompt: 'Tap two tiles to look for a pair.',
  touch: [
    ['Tap a tile', 'Turn it over'],
    ['Tap during a mismatch', 'Hide both tiles at once. In Solo, also turn the tapped tile'],
    ['Concede Game', 'End the game as a loss'],
  ],
  shortcuts: gridKeys('Turn the tile'),
});
