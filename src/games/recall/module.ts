import { defineGame } from '../../engine/contract/module.ts';
import Board from './board/Board.svelte';
import { twistsOf } from './board/lessons.ts';
import { primer } from './board/primer.ts';
import type { Deal } from './model/deal.ts';
import { dealer } from './model/dealer.ts';
import { couldEnd } from './model/endings.ts';
import { migrations } from './model/migrations.ts';
import { prospect, rules, type Action, type State } from './model/rules.ts';
import { actionSchema, dealSchema } from './model/schema.ts';
import { moveCode, progress } from './model/sharing.ts';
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
  options: [
    {
      key: 'mode',
      label: 'recall.option.mode',
      initial: 'growing',
      choices: [
        { value: 'growing', label: 'recall.growing', note: 'recall.option.growing' },
        { value: 'fresh', label: 'recall.fresh', note: 'recall.option.fresh' },
        { value: 'backward', label: 'recall.backward', note: 'recall.option.backward' },
      ],
    },
    {
      key: 'pace',
      label: 'recall.option.pace',
      initial: 'standard',
      folded: true,
      choices: [
        {
          value: 'standard',
          label: 'recall.pace.standard',
          note: 'recall.option.standard',
        },
        {
          value: 'relaxed',
          label: 'recall.pace.relaxed',
          note: 'recall.option.relaxed',
        },
      ],
    },
  ],
  variantOfOptions: ({ mode }) => mode ?? null,
  variantOfDeal: ({ mode }) => mode,
  voice: 'flap',
  twistsOf,
  Board,
  prompt: 'recall.prompt',
  shortcuts: [
    {
      keys: [...'0123456789'],
      label: 'recall.key.digits',
      does: 'recall.does.digits',
      input: true,
    },
    {
      keys: ['backspace', 'delete'],
      label: 'recall.key.backspace',
      does: 'recall.does.delete',
      input: true,
    },
    { keys: [], label: 'recall.key.enter', does: 'recall.does.enter' },
  ],
});
