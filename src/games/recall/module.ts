import { defineGame } from '../../ui/game-module.ts';
import Board from './Board.svelte';
import type { Deal } from './deal.ts';
import { dealer } from './dealer.ts';
import { twistsOf } from './lessons.ts';
import { migrations } from './migrations.ts';
import { rules, type Action, type State } from './rules.ts';
import { actionSchema, dealSchema } from './schema.ts';

export default defineGame<Deal, State, Action>({
  rulesVersion: 2,
  migrations,
  rules,
  dealer,
  dealSchema,
  actionSchema,
  options: [
    {
      key: 'mode',
      label: 'pages.recall.option.mode',
      initial: 'growing',
      choices: [
        { value: 'growing', label: 'home.recall.growing', note: 'pages.recall.option.growing' },
        { value: 'fresh', label: 'home.recall.fresh', note: 'pages.recall.option.fresh' },
        { value: 'backward', label: 'home.recall.backward', note: 'pages.recall.option.backward' },
      ],
    },
    {
      key: 'pace',
      label: 'pages.recall.option.pace',
      initial: 'standard',
      choices: [
        {
          value: 'standard',
          label: 'pages.recall.pace.standard',
          note: 'pages.recall.option.standard',
        },
        {
          value: 'relaxed',
          label: 'pages.recall.pace.relaxed',
          note: 'pages.recall.option.relaxed',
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
      label: 'pages.recall.key.digits',
      does: 'pages.recall.does.digits',
      input: true,
    },
    {
      keys: ['backspace', 'delete'],
      label: 'pages.recall.key.backspace',
      does: 'pages.recall.does.delete',
      input: true,
    },
    { keys: [], label: 'pages.recall.key.enter', does: 'pages.recall.does.enter' },
  ],
});
