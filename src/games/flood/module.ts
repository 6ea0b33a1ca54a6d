import type { Options } from '../../engine/contract/game.ts';
import { defineGame } from '../../engine/contract/module.ts';
import { Refusal } from '../../engine/refusal.ts';
import { checkSeats } from '../../engine/seat-options.ts';
import { nextStarter } from '../../engine/seats.ts';
import { gridKeys } from '../../ui/grid.ts';
import Board from './board/Board.svelte';
import { primer } from './board/primer.ts';
import { sideOf } from './model/board.ts';
import { dealDuel, duelModeOf, recipeOf } from './model/duel/deal.ts';
import { duelProspect } from './model/duel/endings.ts';
import {
  eitherAction,
  eitherCouldEnd,
  eitherDeal,
  eitherRules,
  inDuel,
  isDuel,
  linkPlay,
  type AnyAction,
  type AnyDeal,
  type AnyState,
} from './model/either.ts';
import { boardProblem } from './model/link.ts';
import { prospect } from './model/prospect.ts';
import { readPuzzleLink, toPuzzleLink } from './model/puzzle-link.ts';
import type { Action, Deal } from './model/rules.ts';
import { moveCode, progress } from './model/sharing.ts';
import { DAILY_SIDE } from './model/sizes.ts';
import { twistsOf } from './model/twists.ts';
import { options } from './screens/options.ts';
import { ask } from './solver/ask.ts';
import { ask as askForDuel } from './solver/duel/ask.ts';

function tooHard(): never {
  throw new Refusal('flood.link.tooHard');
}

async function fromLink(text: string): Promise<Deal> {
  const problem = boardProblem(text);
  if (problem) throw new Refusal(problem);
  return (await ask('dealOf', text)) ?? tooHard();
}

async function fromPuzzleLink(text: string): Promise<Deal> {
  const read = readPuzzleLink(text);
  if ('problem' in read) throw new Refusal(read.problem);
  return (await ask('puzzleOf', read.layout)) ?? tooHard();
}

async function deal(
  chosen: Options,
  seed: number,
  previous?: { deal: AnyDeal; finished: boolean },
) {
  const mode = duelModeOf(chosen);
  if (!mode) return ask('deal', Number(chosen.size), seed);
  const started = previous && isDuel(previous.deal) ? previous.deal.starter : undefined;
  const recipe = await askForDuel('fairRecipe', recipeOf(chosen, seed));
  return dealDuel(mode, chosen, recipe, nextStarter(started, previous?.finished));
}

const DUEL_TWIST = { id: 'duel', intro: 'flood.duel.intro' } as const;

export default defineGame<AnyDeal, AnyState, AnyAction>({
  rulesVersion: 1,
  rules: eitherRules,
  stop: (weekday, seed) => ask('stop', weekday, seed),
  dealer: {
    deal,
    daily: (seed) => ask('deal', DAILY_SIDE, seed),
    fromLink,
    toLink: (dealt) => (isDuel(dealt) ? null : dealt.board),
    toPuzzleLink: (dealt) => (isDuel(dealt) ? null : toPuzzleLink(dealt)),
    fromPuzzleLink,
    positionLink: ({ boards }) => boards.at(-1)!,
  },
  express: {
    deal: (request) => ask('dealPuzzle', request),
    secondLook: (dealt: Deal, actions: readonly Action[]) => ask('secondLook', dealt, actions),
  },
  prospect: (state) => (inDuel(state) ? duelProspect(state) : prospect(state)),
  progress,
  moveCode,
  linkPlay,
  primer,
  couldEnd: eitherCouldEnd,
  dealSchema: eitherDeal,
  actionSchema: eitherAction,
  options,
  checkOptions: checkSeats,
  variantOfOptions: (chosen) => duelModeOf(chosen) ?? chosen.size ?? null,
  variantOfDeal: ({ variant, board }) => variant ?? `${sideOf(board)}`,
  voice: 'water',
  twistsOf: (dealt) => (isDuel(dealt) ? [DUEL_TWIST] : twistsOf(dealt)),
  Board,
  prompt: 'flood.prompt',
  shortcuts: [
    {
      keys: ['1', '2', '3', '4', '5', '6'],
      label: 'flood.keys.colours',
      does: 'flood.does.choose',
    },
    ...gridKeys('flood.does.cell'),
    { keys: ['h'], does: 'play.hint' },
    { keys: ['u'], does: 'play.undo' },
  ],
});
