import type { Mode } from '../../engine/mode.ts';
import { count } from '../../engine/words.ts';
import type { GameEntry } from '../../ui/game-module.ts';

const policy: Omit<Mode<'score' | 'food'>, 'id' | 'label'> = {
  timed: true,
  retry: 'fresh',
  rank: ({ facts }) => [-facts.score, -facts.food],
  stars: () => null,
};

const modes: Mode<'score' | 'food'>[] = [
  { id: '1', label: 'Level 1' },
  { id: '2', label: 'Level 2' },
  { id: 'swarm', label: 'Swarm' },
].map((mode) => ({ ...policy, ...mode }));

export const bugs: GameEntry<'score' | 'food'> = {
  id: 'bugs',
  name: 'core.bugs.name',
  tagline: 'core.bugs.tagline',
  origin: 'pages.bugs.origin',
  colour: '#A85D00',
  icon: 'M12 8a6 6.5 0 1 0 0 13 6 6.5 0 0 0 0-13v13M9 8.5a3 3 0 1 1 6 0M10 5.5L8 3M14 5.5L16 3M6.5 11.5l-3-2M17.5 11.5l3-2M6 15H3M18 15h3M7 18.5L4.5 21M17 18.5l2.5 2.5',
  thumbnail: [],
  modes,
  modeOf: (id) =>
    modes.find((mode) => mode.id === id) ?? { ...policy, id, label: 'core.mode.other' },
  facts: ['score', 'food'],
  describe({ verdict, facts }) {
    const points = count(facts.score, 'point');
    if (verdict === 'ended') return points;
    return `${points}, ${facts.food ? count(facts.food, 'food') : 'no food'} left`;
  },
  order: 'pages.bugs.order',
  trend: { label: 'pages.bugs.trend', value: ({ facts }) => facts.score },
  load: () => import('./module.ts'),
  loadHelp: () => import('./Help.svelte'),
};
