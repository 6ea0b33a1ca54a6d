import { count } from '../../engine/words.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import type { Fact } from './rules.ts';

export const flood: GameEntry<Fact> = {
  id: 'flood',
  name: 'Flood',
  tagline: 'Turn the board one colour',
  origin: 'After Flood-It, by LabPixies. Here, par comes from each board’s true optimum.',
  colour: '#1668C9',
  icon: 'M4 4h16v16H4zM4 15h5.5V9.5H15V4M15 15v.1',
  variants: [4, 6, 8, 12, 14].map((side) => ({ id: `${side}`, label: `${side}×${side}` })),
  facts: ['moves', 'best', 'left'],
  rank: ({ verdict, facts }, activeMs) =>
    verdict === 'won' ? [facts.moves - facts.best, activeMs] : null,
  describe({ verdict, facts: { moves, best, left } }) {
    if (verdict !== 'won') return `Lost with ${count(left, 'cell')} left`;
    return `${count(moves, 'move')}, ${moves > best ? `${moves - best} over best` : 'perfect'}`;
  },
  order: 'Wins rank by moves over the best possible, then by time.',
  trend: { label: 'Moves over best', value: ({ facts }) => facts.moves - facts.best },
  load: () => import('./module.ts'),
  loadHelp: () => import('./Help.svelte'),
};
