import type { Mode, Stars } from '../../engine/mode.ts';
import type { Label } from '../../messages/phrase.ts';
import { t } from '../../messages/t.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import { setStars, starMarks } from './marks.ts';
import type { Fact } from './rules.ts';

const climb = (id: string, label: Label): Mode<Fact> => ({
  id,
  label,
  timed: true,
  retry: 'fresh',
  rank: ({ facts }, activeMs) => [-facts.score, activeMs],
  stars: ({ facts }) =>
    (starMarks[id]?.filter((mark) => facts.score >= mark).length ?? null) as Stars | null,
});

const modes = [
  climb('growing', 'home.recall.growing'),
  { ...climb('fresh', 'home.recall.fresh'), daily: true },
  climb('backward', 'home.recall.backward'),
];

const station: Mode<Fact> = {
  ...climb('station', 'home.recall.station'),
  rank: ({ facts }, activeMs) => (setStars(facts) ? [-facts.right!, activeMs] : null),
  reach: ({ facts }) => [-(facts.right ?? 0)],
  stars: ({ facts }) => setStars(facts),
};

export const recall: GameEntry<Fact> = {
  id: 'recall',
  name: 'core.recall.name',
  tagline: 'home.recall.tagline',
  origin: 'pages.recall.origin',
  colour: '#0B7A75',
  icon: 'M3 7.5 6 5v10M10 7.5a2.5 2.5 0 1 1 4.5 1.5L10 15h5M18.5 15H22M3 20h12',
  modes,
  modeOf: (id) =>
    [...modes, station].find((mode) => mode.id === id) ?? {
      ...climb('other', 'core.mode.other'),
      id,
    },
  facts: ['score'],
  extraFacts: ['right', 'asked'],
  describe: ({ variant, facts }) =>
    variant === station.id
      ? t('home.recall.right', { right: facts.right ?? 0, asked: facts.asked ?? 3 })
      : t('home.recall.digits', { digits: facts.score }),
  order: 'pages.recall.order',
  trend: { label: 'pages.recall.trend', value: ({ facts }) => facts.score },
  line: {
    zones: [
      { name: 'pages.recall.zone.chunks', scenery: 'market' },
      { name: 'pages.recall.zone.reorder', scenery: 'river' },
      { name: 'pages.recall.zone.paths', scenery: 'night' },
    ],
    load: () => import('./line/index.ts'),
  },
  loadStop: () => import('./line/stop.ts'),
  load: () => import('./module.ts'),
  loadScreens: () => import('./screens.ts'),
  loadFeats: () => import('./feats.ts'),
  loadHelp: () => import('./Help.svelte'),
};
