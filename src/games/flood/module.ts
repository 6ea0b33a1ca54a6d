import { Refusal } from '../../engine/refusal.ts';
import { count } from '../../engine/words.ts';
import { defineGame } from '../../ui/game-module.ts';
import { gridKeys } from '../../ui/grid.ts';
import { ask } from './ask.ts';
import Board from './Board.svelte';
import Cover from './Cover.svelte';
import { boardProblem, sideOf } from './board.ts';
import { boardNow, rules, SIZES, type Action, type Deal, type State } from './rules.ts';
import { actionSchema, dealSchema } from './schema.ts';
import Summary from './Summary.svelte';

const DAILY_SIDE = 12;

async function fromLink(text: string): Promise<Deal> {
  const problem = boardProblem(text);
  if (problem) throw new Refusal(problem);
  const deal = await ask('dealOf', text);
  if (!deal) throw new Refusal('This board is too hard for the solver to find its par.');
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
      label: 'Size',
      initial: '8',
      choices: SIZES.map(({ side, spare }) => ({
        value: `${side}`,
        label: `${side}×${side}`,
        note: spare ? `Par leaves ${count(spare, 'move')} to spare.` : 'Only a perfect game wins.',
      })),
    },
  ],
  variantOfOptions: ({ size }) => size ?? null,
  variantOfDeal: (deal) => `${sideOf(deal.board)}`,
  voice: 'water',
  nextStar: () => null,
  Board,
  Cover,
  headline: ({ verdict, facts }) =>
    verdict !== 'won'
      ? 'Out of moves'
      : facts.moves === facts.best
        ? 'Perfect! You won'
        : 'Well done, you won!',
  Summary,
  loadReview: () => import('./Review.svelte'),
  prompt: 'flood.prompt',
  touch: [
    ['Tap a colour', 'Repaint your region'],
    ['Tap a cell', 'Choose that cell’s colour'],
    ['Tap Hint', 'Show a best move'],
    ['Tap Undo', 'Take back a move'],
  ],
  shortcuts: [
    { keys: ['1', '2', '3', '4', '5', '6'], label: '1–6', does: 'Choose a colour' },
    ...gridKeys('Choose that cell’s colour'),
    { keys: ['h'], does: 'Hint' },
    { keys: ['u'], does: 'Undo' },
  ],
});
