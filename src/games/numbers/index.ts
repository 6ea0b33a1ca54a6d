import type { GameEntry } from '../../engine/contract/entry.ts';
import { withWords } from '../../messages/parts.ts';
import { t } from '../../messages/t.ts';
import { modeOf, modes, type Fact } from './model/modes.ts';

export const numbers: GameEntry<Fact> = {
  id: 'numbers',
  name: 'numbers.name',
  tagline: 'numbers.tagline',
  origin: 'numbers.origin',
  colour: '#BC4A3C',
  icon: 'M4 9l3-3v12M20 10a3.5 4 0 1 0-7 0 3.5 4 0 0 0 7 0c0 5-1.5 8-6 8',
  modes,
  modeOf,
  facts: ['generates', 'score'],
  extraFacts: ['left', 'pairs', 'gems', 'undos', 'hints', 'tries'],
  describe({ variant, facts }) {
    const { generates, score, left, pairs = 0, undos = 0, hints = 0, tries } = facts;
    if (variant === 'second-look') return t(left ? 'numbers.look.missed' : 'numbers.look.found');
    if (tries && !hints) return t('numbers.describe.tries', { pairs, tries });
    if (hints) return t('numbers.describe.hinted', { pairs, hints });
    if (left) return t('numbers.describe.lost', { left, generates });
    return variant === 'station'
      ? t('numbers.describe.station', { pairs, undos })
      : t('numbers.describe.won', { score, generates });
  },
  order: 'numbers.order',
  trend: { label: 'numbers.trend', value: ({ facts }) => facts.generates },
  line: {
    zones: [
      { name: 'numbers.zone.first', scenery: 'garden' },
      { name: 'numbers.zone.order', scenery: 'market' },
      { name: 'numbers.zone.oneMore', scenery: 'river', twist: 'once' },
      { name: 'numbers.zone.diagonals', scenery: 'hills', twist: 'diagonals' },
      { name: 'numbers.zone.gems', scenery: 'night', twist: 'gems' },
      { name: 'numbers.zone.terminus', scenery: 'terminus' },
    ],
    load: withWords('numbers', () => import('./puzzles/line.ts')),
  },
  express: {
    range: [400, 2300],
    twists: [
      { id: 'diagonals', name: 'numbers.zone.diagonals', from: 950 },
      { id: 'gems', name: 'numbers.zone.gems', from: 1050 },
      { id: 'once', name: 'numbers.zone.oneMore', from: 1150 },
    ],
    againstClock: false,
  },
  dealsInWorker: true,
  load: withWords('numbers', () => import('./module.ts')),
  loadScreens: withWords('screens', () => import('./screens/index.ts')),
  loadFeats: withWords('screens', () => import('./screens/feats.ts')),
};
