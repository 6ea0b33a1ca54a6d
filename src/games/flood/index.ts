import type { Mode } from '../../engine/mode.ts';
import { phrase } from '../../messages/phrase.ts';
import { t } from '../../messages/t.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import type { Fact } from './rules.ts';
import { starsAt } from './stars.ts';

export const DAILY_SIDE = 12;

const policy: Omit<Mode<Fact>, 'id' | 'label'> = {
  timed: false,
  retry: 'same',
  rank: ({ verdict, facts }, activeMs) =>
    verdict === 'won' ? [facts.moves - facts.best, activeMs] : null,
  reach: ({ facts }) => [facts.left],
  stars: ({ verdict, facts }) => (verdict === 'won' ? starsAt(facts.moves - facts.best) : 0),
};

const modes: Mode<Fact>[] = [4, 6, 8, 12, 14].map((side) => ({
  ...policy,
  id: `${side}`,
  label: phrase('core.size', { side }),
  daily: side === DAILY_SIDE,
}));

export const flood: GameEntry<Fact> = {
  id: 'flood',
  name: 'core.flood.name',
  tagline: 'home.flood.tagline',
  origin: 'pages.flood.origin',
  colour: '#1668C9',
  icon: 'M4 4h16v16H4zM4 15h5.5V9.5H15V4M15 15v.1',
  modes,
  modeOf: (id) =>
    modes.find((mode) => mode.id === id) ?? {
      ...policy,
      id,
      label: id === 'station' ? 'home.flood.station' : 'core.mode.other',
    },
  facts: ['moves', 'best', 'left'],
  extraFacts: ['passengers'],
  describe({ verdict, facts: { moves, best, left, passengers } }) {
    if (verdict === 'won') return t('home.flood.won', { moves, over: moves - best });
    return t(passengers ? 'home.flood.lostPassengers' : 'home.flood.lost', { left });
  },
  order: 'pages.flood.order',
  trend: {
    label: 'pages.flood.trend',
    value: ({ facts }) => facts.moves - facts.best,
    tick: (over) => t('pages.flood.tick', { over }),
  },
  line: {
    zones: [
      { name: 'pages.flood.zone.firstSteps', scenery: 'park' },
      { name: 'pages.flood.zone.islands', scenery: 'islands' },
      { name: 'pages.flood.zone.springs', scenery: 'river' },
      { name: 'pages.flood.zone.tunnels', scenery: 'hills' },
      { name: 'pages.flood.zone.passengers', scenery: 'city' },
      { name: 'pages.flood.zone.terminus', scenery: 'terminus' },
    ],
    load: () => import('./line/index.ts'),
  },
  loadStop: () => import('./line/ask-stop.ts'),
  load: () => import('./module.ts'),
  loadScreens: () => import('./screens.ts'),
  loadFeats: () => import('./feats.ts'),
  loadHelp: () => import('./Help.svelte'),
};
