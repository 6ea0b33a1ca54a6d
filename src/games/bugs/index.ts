import { t } from '../../messages/t.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import { findMode, modes, station, type Fact } from './modes.ts';

const INK = '#2b1d22';
const CREAM = '#fffdf7';

export const bugs: GameEntry<Fact> = {
  id: 'bugs',
  name: 'core.bugs.name',
  tagline: 'core.bugs.tagline',
  origin: 'pages.bugs.origin',
  colour: '#A85D00',
  icon: 'M12 8a6 6.5 0 1 0 0 13 6 6.5 0 0 0 0-13v13M9 8.5a3 3 0 1 1 6 0M10 5.5L8 3M14 5.5L16 3M6.5 11.5l-3-2M17.5 11.5l3-2M6 15H3M18 15h3M7 18.5L4.5 21M17 18.5l2.5 2.5',
  // A ladybug on the corner of a checked cloth.
  thumbnail: [
    { d: 'M0 31l48-7v24H0z', fill: CREAM },
    {
      d: 'M0 38l48-7M0 48l48-7M7 32l2 16M19 31l2 17M31 29l3 19M43 27l3 21',
      stroke: '#5fa9b866',
      width: 5,
    },
    {
      d: 'M17 21l-7-4M16 27H8M17 32l-6 5M31 21l7-4M32 27h8M31 32l6 5M21 11l-3-5M27 11l3-5',
      stroke: INK,
      width: 2,
    },
    { d: 'M17 16a7 7 0 1 1 14 0z', fill: INK },
    { d: 'M24 15a11.5 12.5 0 1 0 .1 0z', fill: '#f03c3c', stroke: INK, width: 1.5 },
    { d: 'M24 15v25', stroke: INK, width: 1.5 },
    { d: 'M19 23v.1M29 23v.1M17.5 30v.1M30.5 30v.1', stroke: INK, width: 4.4 },
    { d: 'M21.3 12.5v.1M26.7 12.5v.1', stroke: CREAM, width: 2.8 },
  ],
  modes,
  modeOf: findMode,
  facts: ['score', 'food'],
  extraFacts: ['seconds', 'wave'],
  describe({ verdict, variant, facts: { score, food, seconds = 0 } }) {
    if (verdict === 'ended') return t('core.bugs.result.endless', { score });
    if (variant !== station.id) return t('core.bugs.result.level', { score, food });
    return food
      ? t('core.bugs.result.saved', { score, food })
      : t('core.bugs.result.held', { seconds });
  },
  order: 'pages.bugs.order',
  trend: { label: 'pages.bugs.trend', value: ({ facts }) => facts.score },
  line: {
    zones: [
      { name: 'core.bugs.zone.garden', scenery: 'garden' },
      { name: 'core.bugs.zone.meadow', scenery: 'meadow' },
      { name: 'core.bugs.zone.night', scenery: 'night' },
    ],
    load: () => import('./line/index.ts'),
  },
  loadStop: () => import('./line/stop.ts'),
  load: () => import('./module.ts'),
  loadHelp: () => import('./Help.svelte'),
};
