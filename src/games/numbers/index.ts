import type { Mode } from '../../engine/mode.ts';
import { count } from '../../engine/words.ts';
import type { GameEntry } from '../../ui/game-module.ts';

const policy: Omit<Mode<'generates' | 'score'>, 'id' | 'label'> = {
  timed: false,
  retry: 'same',
  rank: ({ verdict, facts }, activeMs) =>
    verdict === 'won' ? [facts.generates, -facts.score, activeMs] : null,
  stars: () => null,
};

const modes: Mode<'generates' | 'score'>[] = [
  { id: 'beginner', label: 'Beginner' },
  { id: 'intermediate', label: 'Intermediate' },
  { id: 'expert', label: 'Expert' },
  { id: 'classic', label: 'Classic', fixed: true },
].map((mode) => ({ ...policy, ...mode }));

export const numbers: GameEntry<'generates' | 'score'> = {
  id: 'numbers',
  name: 'core.numbers.name',
  tagline: 'core.numbers.tagline',
  origin: 'pages.numbers.origin',
  colour: '#BC4A3C',
  icon: 'M4 9l3-3v12M20 10a3.5 4 0 1 0-7 0 3.5 4 0 0 0 7 0c0 5-1.5 8-6 8',
  thumbnail: [],
  modes,
  modeOf: (id) =>
    modes.find((mode) => mode.id === id) ?? { ...policy, id, label: 'core.mode.other' },
  facts: ['generates', 'score'],
  // On a narrow screen it breaks at the comma.
  describe: ({ facts }) =>
    `${count(facts.score, 'point')}, ${count(facts.generates, 'Generate').replace(' ', '\u00a0')}`,
  order: 'pages.numbers.order',
  trend: { label: 'pages.numbers.trend', value: ({ facts }) => facts.generates },
  load: () => import('./module.ts'),
  loadHelp: () => import('./Help.svelte'),
};
