import { t } from '../../messages/t.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import { findMode, modes, station, type Fact } from './modes.ts';

export const bugs: GameEntry<Fact> = {
  id: 'bugs',
  name: 'core.bugs.name',
  tagline: 'home.bugs.tagline',
  origin: 'pages.bugs.origin',
  colour: '#A85D00',
  icon: 'M12 8a6 6.5 0 1 0 0 13 6 6.5 0 0 0 0-13v13M9 8.5a3 3 0 1 1 6 0M10 5.5L8 3M14 5.5L16 3M6.5 11.5l-3-2M17.5 11.5l3-2M6 15H3M18 15h3M7 18.5L4.5 21M17 18.5l2.5 2.5',
  modes,
  modeOf: findMode,
  facts: ['score', 'food'],
  extraFacts: ['seconds', 'wave'],
  describe({ verdict, variant, facts: { score, food, seconds = 0 } }) {
    if (verdict === 'ended') return t('home.bugs.result.endless', { score });
    if (variant !== station.id) return t('home.bugs.result.level', { score, food });
    return food
      ? t('home.bugs.result.saved', { score, food })
      : t('home.bugs.result.held', { seconds });
  },
  order: 'pages.bugs.order',
  trend: { label: 'pages.bugs.trend', value: ({ facts }) => facts.score },
  line: {
    zones: [
      { name: 'pages.bugs.zone.garden', scenery: 'garden' },
      { name: 'pages.bugs.zone.meadow', scenery: 'meadow' },
      { name: 'pages.bugs.zone.night', scenery: 'night' },
    ],
    load: () => import('./line/index.ts'),
  },
  loadStop: () => import('./line/stop.ts'),
  load: () => import('./module.ts'),
  loadScreens: () => import('./screens.ts'),
  loadFeats: () => import('./feats.ts'),
  loadHelp: () => import('./Help.svelte'),
};
