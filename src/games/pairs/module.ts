import { defineGame } from '../../ui/game-module.ts';
import { gridKeys } from '../../ui/grid.ts';
import Board from './Board.svelte';
import Cover from './Cover.svelte';
import { dealer } from './dealer.ts';
import { checkOptions, opponentOf, options } from './options.ts';
import { rules, sideOf, type Action, type Deal, type State } from './rules.ts';
import { actionSchema, dealSchema } from './schema.ts';
import Summary from './Summary.svelte';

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
  voice: 'card',
  nextStar: () => null,
  Board,
  Cover,
  Summary,
  headline: ({ verdict, players }) =>
    players
      ? verdict === 'tied'
        ? 'It’s a tie!'
        : `Congratulations, ${players[verdict === 'won' ? 0 : 1]}!`
      : verdict === 'won'
        ? 'Board cleared!'
        : 'Game conceded',
  prompt: 'pairs.prompt',
  touch: [
    ['Tap a tile', 'Turn it over'],
    ['Tap during a mismatch', 'Hide both tiles at once. In Solo, also turn the tapped tile'],
    ['Concede Game', 'End the game as a loss'],
  ],
  shortcuts: gridKeys('Turn the tile'),
});
