import type { GameEntry } from '../../engine/contract/entry.ts';
import { withWords } from '../../messages/parts.ts';
import { t } from '../../messages/t.ts';
import { findMode, modes, type Fact } from './model/modes.ts';
import { twistNames, twists } from './model/twists.ts';

export const bugs: GameEntry<Fact> = {
  id: 'bugs',
  name: 'bugs.name',
  tagline: 'bugs.tagline',
  origin: 'bugs.origin',
  colour: '#A85D00',
  icon: 'M12 8a6 6.5 0 1 0 0 13 6 6.5 0 0 0 0-13v13M9 8.5a3 3 0 1 1 6 0M10 5.5L8 3M14 5.5L16 3M6.5 11.5l-3-2M17.5 11.5l3-2M6 15H3M18 15h3M7 18.5L4.5 21M17 18.5l2.5 2.5',
  modes,
  modeOf: findMode,
  facts: ['score', 'food'],
  extraFacts: ['seconds', 'wave'],
  describe({ verdict, variant, facts: { score, food, seconds = 0 } }) {
    if (verdict === 'ended') return t('bugs.result.endless', { score });
    if (!findMode(variant).reach) return t('bugs.result.level', { score, food });
    return food ? t('bugs.result.saved', { score, food }) : t('bugs.result.held', { seconds });
  },
  order: 'bugs.order',
  trend: { label: 'bugs.trend', value: ({ facts }) => facts.score },
  line: {
    zones: [
      { name: 'bugs.zone.garden', scenery: 'garden', twist: 'beetle' },
      { name: 'bugs.zone.meadow', scenery: 'meadow', twist: 'butterfly' },
      { name: 'bugs.zone.night', scenery: 'night', twist: 'firefly' },
    ],
    load: withWords('bugs', () => import('./puzzles/line.ts')),
  },
  express: {
    range: [400, 2400],
    lean: 25,
    twists: twists.map((id, at) => ({ id, name: twistNames[id], from: 950 + 100 * at })),
    againstClock: true,
  },
  load: withWords('bugs', () => import('./module.ts')),
  loadScreens: withWords('screens', () => import('./screens/index.ts')),
  loadFeats: withWords('screens', () => import('./screens/feats.ts')),
};
