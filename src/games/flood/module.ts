import { Refusal } from '../../engine/refusal.ts';
import { phrase } from '../../messages/phrase.ts';
import { defineGame } from '../../ui/game-module.ts';
import { gridKeys } from '../../ui/grid.ts';
import { ask } from './ask.ts';
import Board from './Board.svelte';
import { sideOf } from './board.ts';
import { DAILY_SIDE } from './index.ts';
import { boardProblem } from './link.ts';
import { boardNow, rules, SIZES, type Action, type Deal, type State } from './rules.ts';
import { actionSchema, dealSchema } from './schema.ts';
import { prepare } from './station/load.ts';
import { twistsOf } from './station/twists.ts';

async function fromLink(text: string): Promise<Deal> {
  const problem = boardProblem(text);
  if (problem) throw new Refusal(problem);
  const deal = await ask('dealOf', text);
  if (!deal) throw new Refusal('pages.flood.link.tooHard');
  return deal;
}

export default defineGame<Deal, State, Action>({
  rulesVersion: 1,
  rules,
  dealer: {
    deal: ({ size }, seed) => ask('deal', Number(size), seed),
    daily: (seed) => ask('deal', DAILY_SIDE, seed),
    fromLink,
    toLink: (deal) => deal.board,
    positionLink: boardNow,
  },
  dealSchema,
  actionSchema,
  options: [
    {
      key: 'size',
      label: 'pages.flood.option.size',
      initial: '8',
      choices: SIZES.map(({ side, spare }) => ({
        value: `${side}`,
        label: phrase('core.size', { side }),
        note: phrase('pages.flood.option.spare', { spare }),
      })),
    },
  ],
  variantOfOptions: ({ size }) => size ?? null,
  variantOfDeal: (deal) => deal.variant ?? `${sideOf(deal.board)}`,
  voice: 'water',
  prepare,
  twistsOf,
  Board,
  prompt: 'flood.prompt',
  shortcuts: [
    {
      keys: ['1', '2', '3', '4', '5', '6'],
      label: 'pages.flood.keys.colours',
      does: 'pages.flood.does.choose',
    },
    ...gridKeys('pages.flood.does.cell'),
    { keys: ['h'], does: 'play.hint' },
    { keys: ['u'], does: 'play.undo' },
  ],
});
