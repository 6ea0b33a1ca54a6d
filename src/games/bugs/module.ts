import { defineGame } from '../../engine/contract/module.ts';
import { connectWorker } from '../../platform/worker.ts';
import Board from './board/Board.svelte';
import { primer } from './board/primer.ts';
import { SECOND } from './model/deal.ts';
import { dealer, findLevel } from './model/dealer.ts';
import { couldEnd } from './model/endings.ts';
import { migrations } from './model/migrations.ts';
import { prospect } from './model/prospect.ts';
import { rules } from './model/rules.ts';
import { actionSchema, dealSchema } from './model/schema.ts';
import { moveCode, progress } from './model/sharing.ts';
import { twistsOf } from './puzzles/lessons.ts';
import { fromPuzzleLink, toPuzzleLink } from './puzzles/link.ts';
import { stop } from './puzzles/stop.ts';
import type { Solver } from './solver/worker.ts';
import solver from './solver/worker.ts?worker&url';

const ask = connectWorker<Solver>(solver);

export default defineGame({
  rulesVersion: 2,
  migrations,
  rules,
  stop,
  dealer: { ...dealer, toPuzzleLink, fromPuzzleLink },
  express: { deal: (request) => ask('dealPuzzle', request) },
  prospect,
  progress,
  moveCode,
  primer,
  couldEnd,
  dealSchema,
  actionSchema,
  options: [
    {
      key: 'level',
      label: 'bugs.option.level',
      initial: '',
      choices: [
        { value: '1', label: 'bugs.level1', note: 'bugs.option.level1' },
        { value: '2', label: 'bugs.level2', note: 'bugs.option.level2' },
        { value: 'swarm', label: 'bugs.swarm', note: 'bugs.option.swarm' },
        { value: 'wild', label: 'bugs.wild', note: 'bugs.option.wild' },
      ],
    },
    {
      key: 'pace',
      label: 'bugs.option.pace',
      initial: 'standard',
      folded: true,
      choices: [
        { value: 'standard', label: 'bugs.pace.standard', note: 'bugs.option.standard' },
        { value: 'relaxed', label: 'bugs.pace.relaxed', note: 'bugs.option.relaxed' },
      ],
    },
  ],
  checkOptions: ({ level }) =>
    findLevel(level) ? null : { message: 'bugs.option.missing', field: 'level' },
  variantOfOptions: ({ level }) => findLevel(level) ?? null,
  variantOfDeal: ({ level }) => level,
  clockMs: ({ tick }) => Math.floor((tick * 1000) / SECOND),
  ticks: (action) => (action.type === 'wait' ? action.ticks : 0),
  voice: 'pluck',
  Board,
  twistsOf,
  prompt: 'bugs.prompt',
  shortcuts: [
    { keys: [], label: 'bugs.key.letter', does: 'bugs.key.letter.does' },
    { keys: [], label: 'bugs.key.space', does: 'bugs.key.space.does' },
  ],
});
