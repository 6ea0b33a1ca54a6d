import type { GameEntry } from '../../engine/contract/entry.ts';
import type { Mode } from '../../engine/contract/mode.ts';
import { winnerFirst } from '../../engine/seats.ts';
import { withWords } from '../../messages/parts.ts';
import { phrase } from '../../messages/phrase.ts';
import { t } from '../../messages/t.ts';
import { EXPRESS } from './model/deal.ts';
import type { Fact } from './model/rules.ts';
import { DAILY_SIDE, sides, starsOfEnding } from './model/stars.ts';

const modeFor = (id: string, label: Mode['label']): Mode<Fact> => ({
  id,
  label,
  timed: false,
  retry: 'fresh',
  rank: ({ verdict, facts, players }, activeMs) =>
    verdict === 'won' && !players ? [facts.turns, activeMs] : null,
  reach: ({ facts }) => [-facts.pairs, facts.turns],
  stars: (outcome) => starsOfEnding({ ...outcome, variant: id }),
});

const modes: Mode<Fact>[] = [
  ...sides.map((side) => ({
    ...modeFor(String(side), phrase('pairs.solo', { side })),
    daily: side === DAILY_SIDE,
  })),
  { ...modeFor('two', 'match.two'), tallied: true, stars: () => null },
  { ...modeFor('easy', 'match.easy'), tallied: true },
  { ...modeFor('normal', 'match.normal'), tallied: true },
  { ...modeFor('master', 'match.master'), tallied: true },
];

const station: Mode<Fact> = {
  ...modeFor('station', 'pairs.station'),
  // Each try has other tiles, so turns would mostly compare luck.
  rank: ({ verdict, facts }, activeMs) => (verdict === 'won' ? [facts.slips ?? 0, activeMs] : null),
};

const express: Mode<Fact> = { ...station, id: EXPRESS, label: 'express.name', retry: 'same' };

export const pairs: GameEntry<Fact> = {
  id: 'pairs',
  name: 'pairs.name',
  tagline: 'pairs.tagline',
  origin: 'pairs.origin',
  colour: '#7446C2',
  icon: 'M3 4h11v13H3zM14 7h7v13H10v-3M8.5 8.5l1.5 2-1.5 2-1.5-2z',
  modes,
  modeOf: (id) =>
    [...modes, station, express].find((mode) => mode.id === id) ?? modeFor(id, 'mode.other'),
  facts: ['turns', 'pairs', 'against', 'conceded'],
  extraFacts: ['slips', 'rival'],
  describe({ verdict, variant, facts, players }) {
    const { turns, pairs, against, conceded, slips = 0, rival } = facts;
    if (variant === EXPRESS) {
      return conceded ? t('pairs.conceded', { pairs }) : t('pairs.slips', { slips });
    }
    if (players?.[1]) {
      const score = winnerFirst(verdict, [players[0], players[1]], [pairs, against]);
      return t(conceded ? 'pairs.scoreByNameConceded' : 'match.scoreByName', score);
    }
    if (players || rival) {
      return t(conceded ? 'pairs.scoreConceded' : 'match.score', { score: pairs, against });
    }
    if (verdict !== 'won') return t('pairs.conceded', { pairs });
    return variant === station.id ? t('pairs.slips', { slips }) : t('pairs.turns', { turns });
  },
  order: 'pairs.order',
  trend: { label: 'pairs.trend', value: ({ facts }) => facts.turns },
  line: {
    zones: [
      { name: 'pairs.zone.glimpse', scenery: 'hills', twist: 'glimpse' },
      { name: 'pairs.zone.rivals', scenery: 'market', twist: 'rivals' },
      { name: 'pairs.zone.triples', scenery: 'city', twist: 'triples' },
    ],
    load: withWords('pairs', () => import('./puzzles/line.ts')),
  },
  express: {
    range: [400, 2300],
    twists: [
      { id: 'glimpse', name: 'pairs.zone.glimpse', from: 600 },
      { id: 'rivals', name: 'pairs.zone.rivals', from: 850 },
      { id: 'triples', name: 'pairs.zone.triples', from: 1050 },
    ],
    // A glimpse can always be taken one tile at a time.
    againstClock: false,
  },
  load: withWords('pairs', () => import('./module.ts')),
  loadScreens: withWords('screens', () => import('./screens/index.ts')),
  loadFeats: withWords('screens', () => import('./screens/feats.ts')),
};
