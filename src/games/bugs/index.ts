import { count } from '../../engine/words.ts';
import type { GameEntry } from '../../ui/game-module.ts';

export const bugs: GameEntry<'score' | 'food'> = {
  id: 'bugs',
  name: 'Tap Tap Bug',
  tagline: 'Defend the picnic',
  origin: 'A game of quick taps, in the line of the fairground’s whack-a-mole.',
  colour: '#A85D00',
  icon: 'M12 8a6 6.5 0 1 0 0 13 6 6.5 0 0 0 0-13v13M9 8.5a3 3 0 1 1 6 0M10 5.5L8 3M14 5.5L16 3M6.5 11.5l-3-2M17.5 11.5l3-2M6 15H3M18 15h3M7 18.5L4.5 21M17 18.5l2.5 2.5',
  variants: [
    { id: '1', label: 'Level 1' },
    { id: '2', label: 'Level 2' },
    { id: 'swarm', label: 'Swarm' },
  ],
  facts: ['score', 'food'],
  rank: ({ facts }) => [-facts.score, -facts.food],
  describe({ verdict, facts }) {
    const points = count(facts.score, 'point');
    if (verdict === 'ended') return points;
    return `${points}, ${facts.food ? count(facts.food, 'food') : 'no food'} left`;
  },
  order: 'Highest score first, then most food left.',
  trend: { label: 'Score', value: ({ facts }) => facts.score },
  load: () => import('./module.ts'),
  loadHelp: () => import('./Help.svelte'),
};
