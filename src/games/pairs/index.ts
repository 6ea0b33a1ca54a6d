import type { Mode } from '../../engine/mode.ts';
import { phrase } from '../../messages/phrase.ts';
import { t } from '../../messages/t.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import type { Fact } from './rules.ts';
import { DAILY_SIDE, marksOf, sides, starsForSlips } from './stars.ts';

const modeFor = (id: string, label: Mode['label']): Mode<Fact> => ({
  id,
  label,
  timed: false,
  retry: 'fresh',
  rank: ({ verdict, facts, players }, activeMs) =>
    verdict === 'won' && !players ? [facts.turns, activeMs] : null,
  reach: ({ facts }) => [-facts.pairs, facts.turns],
  stars(outcome) {
    if (outcome.verdict !== 'won') return 0;
    const { slips } = outcome.facts;
    const marks = marksOf({ marks: outcome.marks, variant: id });
    return marks && slips !== undefined ? starsForSlips(slips, marks) : null;
  },
});

const modes: Mode<Fact>[] = [
  ...sides.map((side) => ({
    ...modeFor(String(side), phrase('home.pairs.solo', { side })),
    daily: side === DAILY_SIDE,
  })),
  { ...modeFor('two', 'home.pairs.two'), tallied: true, stars: () => null },
  { ...modeFor('easy', 'home.pairs.easy'), tallied: true },
  { ...modeFor('normal', 'home.pairs.normal'), tallied: true },
  { ...modeFor('master', 'home.pairs.master'), tallied: true },
];

const station: Mode<Fact> = {
  ...modeFor('station', 'home.pairs.station'),
  // Each try has other tiles, so turns would mostly compare luck.
  rank: ({ verdict, facts }, activeMs) => (verdict === 'won' ? [facts.slips ?? 0, activeMs] : null),
};

export const pairs: GameEntry<Fact> = {
  id: 'pairs',
  name: 'core.pairs.name',
  tagline: 'home.pairs.tagline',
  origin: 'pages.pairs.origin',
  colour: '#7446C2',
  icon: 'M3 4h11v13H3zM14 7h7v13H10v-3M8.5 8.5l1.5 2-1.5 2-1.5-2z',
  modes,
  modeOf: (id) =>
    [...modes, station].find((mode) => mode.id === id) ?? modeFor(id, 'core.mode.other'),
  facts: ['turns', 'pairs', 'against', 'conceded'],
  extraFacts: ['slips', 'rival'],
  describe({ verdict, variant, facts, players }) {
    const { turns, pairs, against, conceded, slips = 0, rival } = facts;
    if (players || rival) {
      return t(conceded ? 'home.pairs.scoreConceded' : 'home.pairs.score', { pairs, against });
    }
    if (verdict !== 'won') return t('home.pairs.conceded', { pairs });
    return variant === station.id
      ? t('home.pairs.slips', { slips })
      : t('home.pairs.turns', { turns });
  },
  order: 'pages.pairs.order',
  trend: { label: 'pages.pairs.trend', value: ({ facts }) => facts.turns },
  line: {
    zones: [
      { name: 'pages.pairs.zone.glimpse', scenery: 'hills' },
      { name: 'pages.pairs.zone.rivals', scenery: 'market' },
      { name: 'pages.pairs.zone.triples', scenery: 'city' },
    ],
    load: () => import('./line/index.ts'),
  },
  loadStop: () => import('./line/stop.ts'),
  load: () => import('./module.ts'),
  loadScreens: () => import('./screens.ts'),
  loadFeats: () => import('./feats.ts'),
  loadHelp: () => import('./Help.svelte'),
};
