import type { Mode } from '../../engine/mode.ts';
import { count } from '../../engine/words.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import type { Fact } from './rules.ts';

const policy: Omit<Mode<Fact>, 'id' | 'label'> = {
  timed: false,
  retry: 'same',
  rank: ({ verdict, facts }, activeMs) =>
    verdict === 'won' ? [facts.moves - facts.best, activeMs] : null,
  stars: () => null,
};

const modes: Mode<Fact>[] = [4, 6, 8, 12, 14]
  .map((side) => ({ id: `${side}`, label: `${side}×${side}` }))
  .map((mode) => ({ ...policy, ...mode }));

export const flood: GameEntry<Fact> = {
  id: 'flood',
  name: 'core.flood.name',
  tagline: 'core.flood.tagline',
  origin: 'pages.flood.origin',
  colour: '#1668C9',
  icon: 'M4 4h16v16H4zM4 15h5.5V9.5H15V4M15 15v.1',
  thumbnail: [],
  modes,
  modeOf: (id) =>
    modes.find((mode) => mode.id === id) ?? { ...policy, id, label: 'core.mode.other' },
  facts: ['moves', 'best', 'left'],
  describe({ verdict, facts: { moves, best, left } }) {
    if (verdict !== 'won') return `Lost with ${count(left, 'cell')} left`;
    return `${count(moves, 'move')}, ${moves > best ? `${moves - best} over best` : 'perfect'}`;
  },
  order: 'pages.flood.order',
  trend: { label: 'pages.flood.trend', value: ({ facts }) => facts.moves - facts.best },
  load: () => import('./module.ts'),
  loadHelp: () => import('./Help.svelte'),
};
