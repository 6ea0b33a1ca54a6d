import { count } from '../../engine/words.ts';
import type { GameEntry } from '../../ui/game-module.ts';

export const numbers: GameEntry<'generates' | 'score'> = {
  id: 'numbers',
  name: 'Numbers',
  tagline: 'Pair the digits, clear the board',
  origin: 'A pencil-and-paper puzzle, known as Numbers, Seeds or 1 to 19.',
  colour: '#BC4A3C',
  icon: 'M4 9l3-3v12M20 10a3.5 4 0 1 0-7 0 3.5 4 0 0 0 7 0c0 5-1.5 8-6 8',
  variants: [
    { id: 'beginner', label: 'Beginner' },
    { id: 'intermediate', label: 'Intermediate' },
    { id: 'expert', label: 'Expert' },
    { id: 'classic', label: 'Classic' },
  ],
  facts: ['generates', 'score'],
  rank: ({ verdict, facts }, activeMs) =>
    verdict === 'won' ? [facts.generates, -facts.score, activeMs] : null,
  // On a narrow screen it breaks at the comma.
  describe: ({ facts }) =>
    `${count(facts.score, 'point')}, ${count(facts.generates, 'Generate').replace(' ', '\u00a0')}`,
  order: 'Fewest Generates first, then highest score, then shortest time.',
  trend: { label: 'Generates', value: ({ facts }) => facts.generates },
  load: () => import('./module.ts'),
  loadHelp: () => import('./Help.svelte'),
};
