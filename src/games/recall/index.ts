import { count } from '../../engine/words.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import type { Fact } from './rules.ts';

export const recall: GameEntry<Fact> = {
  id: 'recall',
  name: 'Recall',
  tagline: 'Remember the number',
  origin: 'The digit span test, with which psychologists measure short-term memory.',
  colour: '#0B7A75',
  icon: 'M3 7.5 6 5v10M10 7.5a2.5 2.5 0 1 1 4.5 1.5L10 15h5M18.5 15H22M3 20h12',
  variants: [
    { id: 'growing', label: 'Growing' },
    { id: 'fresh', label: 'Fresh' },
    { id: 'backward', label: 'Backward' },
  ],
  facts: ['score'],
  rank: ({ facts }, activeMs) => [-facts.score, activeMs],
  describe: ({ facts }) => count(facts.score, 'digit'),
  order: 'Longest number first, then the shortest time.',
  trend: { label: 'Digits', value: ({ facts }) => facts.score },
  load: () => import('./module.ts'),
  loadHelp: () => import('./Help.svelte'),
};
