import { defineGame } from '../../ui/game-module.ts';
import Board from './Board.svelte';
import Cover from './Cover.svelte';
import { dealer, findLevel } from './dealer.ts';
import { rules } from './rules.ts';
import { actionSchema, dealSchema } from './schema.ts';
import Summary from './Summary.svelte';

export default defineGame({
  rulesVersion: 1,
  rules,
  dealer,
  dealSchema,
  actionSchema,
  options: [
    {
      key: 'level',
      label: 'Level',
      initial: '',
      choices: [
        { value: '1', label: 'Level 1', note: 'One minute' },
        { value: '2', label: 'Level 2', note: 'Faster bugs' },
        { value: 'swarm', label: 'Swarm', note: 'Endless' },
      ],
    },
  ],
  checkOptions: ({ level }) => (findLevel(level) ? null : { message: 'Pick a level to play.' }),
  variantOfOptions: ({ level }) => findLevel(level) ?? null,
  variantOfDeal: ({ level }) => level,
  voice: 'pluck',
  nextStar: () => null,
  ticks: (action) => (action.type === 'wait' ? action.ticks : 0),
  Board,
  Cover,
  Summary,
  headline: ({ verdict }) =>
    verdict === 'ended'
      ? 'Game over'
      : verdict === 'won'
        ? 'You won: picnic saved!'
        : 'You lost: picnic eaten',
  offer: ({ variant, verdict }) =>
    variant === '1' && verdict === 'won' ? { label: 'Level 2', options: { level: '2' } } : null,
  resultLabels: { again: 'Restart', exit: 'Exit' },
  prompt: 'bugs.prompt',
  touch: [
    ['Tap a bug', 'Squash it and any beside it'],
    ['Use several fingers', 'Squash several at once'],
  ],
  shortcuts: [
    {
      keys: [],
      label: 'A bug’s letter',
      does: 'Squash that bug. Any key shows the letters',
    },
  ],
});
