import { t } from '../../messages/t.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import { modeOf, modes, type Fact } from './modes.ts';

const tile = (x: number, y: number) =>
  `M${x + 4} ${y}h9a4 4 0 0 1 4 4v9a4 4 0 0 1-4 4h-9a4 4 0 0 1-4-4v-9a4 4 0 0 1 4-4`;

export const numbers: GameEntry<Fact> = {
  id: 'numbers',
  name: 'core.numbers.name',
  tagline: 'core.numbers.tagline',
  origin: 'pages.numbers.origin',
  colour: '#BC4A3C',
  icon: 'M4 9l3-3v12M20 10a3.5 4 0 1 0-7 0 3.5 4 0 0 0 7 0c0 5-1.5 8-6 8',
  // A 3 and a 7 about to pair, with a 1 and a cleared cell.
  thumbnail: [
    { d: tile(5.5, 5.5), fill: '#FFF1EA' },
    { d: 'M34 14v20', stroke: '#FFC531', width: 6 },
    { d: tile(25.5, 5.5) + tile(25.5, 25.5), fill: '#FFC531' },
    { d: 'M14 34v.1', stroke: '#6B241B', width: 5 },
    {
      d: 'M11.5 11.5l3-2v9M31 9.5h6l-3.5 3.5a2.8 2.8 0 1 1-2.5 4.5M31 29.5h6.5l-4.5 9',
      stroke: '#1B1D24',
      width: 2.2,
    },
  ],
  modes,
  modeOf,
  facts: ['generates', 'score'],
  extraFacts: ['left', 'pairs', 'gems', 'undos', 'hints'],
  describe({ variant, facts: { generates, score, left, pairs = 0, undos = 0, hints = 0 } }) {
    if (left) return t('core.numbers.describe.lost', { left, generates });
    if (variant !== 'station') return t('core.numbers.describe.won', { score, generates });
    return hints
      ? t('core.numbers.describe.hinted', { pairs, hints })
      : t('core.numbers.describe.station', { pairs, undos });
  },
  order: 'pages.numbers.order',
  trend: { label: 'pages.numbers.trend', value: ({ facts }) => facts.generates },
  line: {
    zones: [
      { name: 'pages.numbers.zone.first', scenery: 'garden' },
      { name: 'pages.numbers.zone.order', scenery: 'market' },
      { name: 'pages.numbers.zone.oneMore', scenery: 'river' },
      { name: 'pages.numbers.zone.diagonals', scenery: 'hills' },
      { name: 'pages.numbers.zone.gems', scenery: 'night' },
      { name: 'pages.numbers.zone.terminus', scenery: 'terminus' },
    ],
    load: () => import('./line/line.ts'),
  },
  load: () => import('./module.ts'),
  loadHelp: () => import('./Help.svelte'),
};
