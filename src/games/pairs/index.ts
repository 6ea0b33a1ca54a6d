import { count } from '../../engine/words.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import type { Fact } from './rules.ts';

export const pairs: GameEntry<Fact> = {
  id: 'pairs',
  name: 'Pairs',
  tagline: 'Turn two tiles, find a match',
  origin:
    'The card game Memory, or Concentration. Master follows Zwick and Paterson’s analysis of 1993.',
  colour: '#7446C2',
  icon: 'M3 4h11v13H3zM14 7h7v13H10v-3M8.5 8.5l1.5 2-1.5 2-1.5-2z',
  variants: [
    ...['4', '6', '8', '10'].map((side) => ({ id: side, label: `Solo ${side}×${side}` })),
    { id: 'two', label: 'Two players', match: true },
    { id: 'easy', label: 'Against Easy', match: true },
    { id: 'normal', label: 'Against Normal', match: true },
    { id: 'master', label: 'Against Master', match: true },
  ],
  facts: ['turns', 'pairs', 'against', 'conceded'],
  rank: ({ verdict, facts, players }, activeMs) =>
    verdict === 'won' && !players ? [facts.turns, activeMs] : null,
  describe({ verdict, facts, players }) {
    if (players) return `${facts.pairs}–${facts.against}${facts.conceded ? ', conceded' : ''}`;
    return verdict === 'won'
      ? count(facts.turns, 'turn')
      : `Conceded, ${count(facts.pairs, 'pair')}`;
  },
  order: 'Fewest turns first, then the shortest time.',
  trend: { label: 'Turns', value: ({ facts }) => facts.turns },
  load: () => import('./module.ts'),
  loadHelp: () => import('./Help.svelte'),
};
