import type { Mode } from '../../engine/mode.ts';
import { count } from '../../engine/words.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import type { Fact } from './rules.ts';

const policy: Omit<Mode<Fact>, 'id' | 'label'> = {
  timed: false,
  retry: 'fresh',
  rank: ({ verdict, facts, players }, activeMs) =>
    verdict === 'won' && !players ? [facts.turns, activeMs] : null,
  stars: () => null,
};

const modes: Mode<Fact>[] = [
  ...['4', '6', '8', '10'].map((side) => ({ id: side, label: `Solo ${side}×${side}` })),
  { id: 'two', label: 'Two players', tallied: true },
  { id: 'easy', label: 'Against Easy', tallied: true },
  { id: 'normal', label: 'Against Normal', tallied: true },
  { id: 'master', label: 'Against Master', tallied: true },
].map((mode) => ({ ...policy, ...mode }));

export const pairs: GameEntry<Fact> = {
  id: 'pairs',
  name: 'core.pairs.name',
  tagline: 'core.pairs.tagline',
  origin: 'pages.pairs.origin',
  colour: '#7446C2',
  icon: 'M3 4h11v13H3zM14 7h7v13H10v-3M8.5 8.5l1.5 2-1.5 2-1.5-2z',
  thumbnail: [],
  modes,
  modeOf: (id) =>
    modes.find((mode) => mode.id === id) ?? { ...policy, id, label: 'core.mode.other' },
  facts: ['turns', 'pairs', 'against', 'conceded'],
  describe({ verdict, facts, players }) {
    if (players) return `${facts.pairs}–${facts.against}${facts.conceded ? ', conceded' : ''}`;
    return verdict === 'won'
      ? count(facts.turns, 'turn')
      : `Conceded, ${count(facts.pairs, 'pair')}`;
  },
  order: 'pages.pairs.order',
  trend: { label: 'pages.pairs.trend', value: ({ facts }) => facts.turns },
  load: () => import('./module.ts'),
  loadHelp: () => import('./Help.svelte'),
};
