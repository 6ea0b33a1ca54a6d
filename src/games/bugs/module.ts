import { defineGame } from '../../ui/game-module.ts';
import Board from './Board.svelte';
import { SECOND } from './deal.ts';
import { dealer, findLevel } from './dealer.ts';
import { migrations } from './migrations.ts';
import { prepare, wildOf } from './prepare.ts';
import { rules } from './rules.ts';
import { actionSchema, dealSchema } from './schema.ts';

export default defineGame({
  rulesVersion: 2,
  migrations,
  rules,
  dealer,
  dealSchema,
  actionSchema,
  options: [
    {
      key: 'level',
      label: 'pages.bugs.option.level',
      initial: '',
      choices: [
        { value: '1', label: 'home.bugs.level1', note: 'pages.bugs.option.level1' },
        { value: '2', label: 'home.bugs.level2', note: 'pages.bugs.option.level2' },
        { value: 'swarm', label: 'home.bugs.swarm', note: 'pages.bugs.option.swarm' },
        { value: 'wild', label: 'home.bugs.wild', note: 'pages.bugs.option.wild' },
      ],
    },
  ],
  checkOptions: ({ level }) =>
    findLevel(level) ? null : { message: 'pages.bugs.option.missing', field: 'level' },
  variantOfOptions: ({ level }) => findLevel(level) ?? null,
  variantOfDeal: ({ level }) => level,
  clockMs: ({ tick }) => Math.floor((tick * 1000) / SECOND),
  ticks: (action) => (action.type === 'wait' ? action.ticks : 0),
  voice: 'pluck',
  Board,
  prepare,
  twistsOf: (deal) => wildOf(deal)?.twistsOf(deal) ?? [],
  prompt: 'bugs.prompt',
  shortcuts: [
    { keys: [], label: 'pages.bugs.key.letter', does: 'pages.bugs.key.letter.does' },
    { keys: [], label: 'pages.bugs.key.space', does: 'pages.bugs.key.space.does' },
  ],
});
