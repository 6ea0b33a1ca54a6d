import { defineGame } from '../../ui/game-module.ts';
import Board from './Board.svelte';
import Cover from './Cover.svelte';
import { dealer, findLevel } from './dealer.ts';
import { waveAt } from './levels.ts';
import { foodLeft, isSwarm, rules } from './rules.ts';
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
  retry: 'fresh',
  timed: true,
  ticks: (action) => (action.type === 'wait' ? action.ticks : 0),
  Board,
  Cover,
  Summary,
  headline(state) {
    if (isSwarm(state)) return `Game over in wave ${waveAt(state.tick)}`;
    return foodLeft(state) ? 'You won: picnic saved!' : 'You lost: picnic eaten';
  },
  offer: (state) =>
    state.deal.level === '1' && foodLeft(state)
      ? { label: 'Level 2', options: { level: '2' } }
      : null,
  resultLabels: { again: 'Restart', exit: 'Exit' },
  prompt: 'Tap each bug before it reaches the food.',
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
