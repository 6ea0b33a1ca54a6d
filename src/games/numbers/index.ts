import { t } from '../../messages/t.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import { modeOf, modes, type Fact } from './modes.ts';

export const numbers: GameEntry<Fact> = {
  id: 'numbers',
  name: 'core.numbers.name',
  tagline: 'home.numbers.tagline',
  origin: 'pages.numbers.origin',
  colour: '#BC4A3C',
  icon: 'M4 9l3-3v12M20 10a3.5 4 0 1 0-7 0 3.5 4 0 0 0 7 0c0 5-1.5 8-6 8',
  modes,
  modeOf,
  facts: ['generates', 'score'],
  extraFacts: ['left', 'pairs', 'gems', 'undos', 'hints'],
  describe({ variant, facts: { generates, score, left, pairs = 0, undos = 0, hints = 0 } }) {
    if (left) return t('home.numbers.describe.lost', { left, generates });
    if (variant !== 'station') return t('home.numbers.describe.won', { score, generates });
    return hints
      ? t('home.numbers.describe.hinted', { pairs, hints })
      : t('home.numbers.describe.station', { pairs, undos });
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
    load: () => import('./line/index.ts'),
  },
  loadStop: () => import('./line/ask-stop.ts'),
  load: () => import('./module.ts'),
  loadScreens: () => import('./screens.ts'),
  loadFeats: () => import('./feats.ts'),
  loadHelp: () => import('./Help.svelte'),
};
