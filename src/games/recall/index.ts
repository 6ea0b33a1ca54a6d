import type { Mode } from '../../engine/mode.ts';
import { count } from '../../engine/words.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import type { Fact } from './rules.ts';

const policy: Omit<Mode<Fact>, 'id' | 'label'> = {
  timed: true,
  retry: 'fresh',
  rank: ({ facts }, activeMs) => [-facts.score, activeMs],
  stars: () => null,
};

const modes: Mode<Fact>[] = [
  { id: 'growing', label: 'Growing' },
  { id: 'fresh', label: 'Fresh' },
  { id: 'backward', label: 'Backward' },
].map((mode) => ({ ...policy, ...mode }));

export const recall: GameEntry<Fact> = {
  id: 'recall',
  name: 'core.recall.name',
  tagline: 'core.recall.tagline',
  origin: 'pages.recall.origin',
  colour: '#0B7A75',
  icon: 'M3 7.5 6 5v10M10 7.5a2.5 2.5 0 1 1 4.5 1.5L10 15h5M18.5 15H22M3 20h12',
  thumbnail: [],
  modes,
  modeOf: (id) =>
    modes.find((mode) => mode.id === id) ?? { ...policy, id, label: 'core.mode.other' },
  facts: ['score'],
  describe: ({ facts }) => count(facts.score, 'digit'),
  order: 'pages.recall.order',
  trend: { label: 'pages.recall.trend', value: ({ facts }) => facts.score },
  load: () => import('./module.ts'),
  loadHelp: () => import('./Help.svelte'),
};
