import type { GameEntry } from '../../engine/contract/entry.ts';
import type { Mode } from '../../engine/contract/mode.ts';
import { winnerFirst } from '../../engine/seats.ts';
import { withWords } from '../../messages/parts.ts';
import { phrase, type Label } from '../../messages/phrase.ts';
import { t } from '../../messages/t.ts';
import { isDuelMode, starsForBeating, STRENGTHS } from './model/duel/modes.ts';
import type { Fact } from './model/rules.ts';
import { DAILY_SIDE } from './model/sizes.ts';
import { starsAt } from './model/stars.ts';

const policy: Omit<Mode<Fact>, 'id' | 'label'> = {
  timed: false,
  retry: 'same',
  rank: ({ verdict, facts }, activeMs) =>
    verdict === 'won' ? [facts.moves - facts.best, activeMs] : null,
  reach: ({ facts }) => [facts.left],
  stars: ({ verdict, facts }) => (verdict === 'won' ? starsAt(facts.moves - facts.best) : 0),
};

const sizes: Mode<Fact>[] = [4, 6, 8, 12, 14].map((side) => ({
  ...policy,
  id: `${side}`,
  label: phrase('common.size', { side }),
  daily: side === DAILY_SIDE,
}));

const duel = { timed: false, retry: 'fresh', rank: () => null, stars: () => null } as const;
const AGAINST = { easy: 'match.easy', normal: 'match.normal', master: 'match.master' } as const;

const modes: Mode<Fact>[] = [
  ...sizes,
  { ...duel, id: 'two', label: 'match.two', tallied: true },
  ...STRENGTHS.map((id): Mode<Fact> => ({
    ...duel,
    id,
    label: AGAINST[id],
    tallied: true,
    stars: ({ verdict }) => (verdict === 'won' ? starsForBeating(id) : 0),
  })),
];

const byLink: Mode<Fact> = { ...duel, id: 'link', label: 'duel.byLink', byLink: true };

const LABELS = new Map<string, Label>([
  ['station', 'flood.station'],
  ['express', 'express.name'],
  ['second-look', 'flood.look.name'],
]);

export const flood: GameEntry<Fact> = {
  id: 'flood',
  name: 'flood.name',
  tagline: 'flood.tagline',
  origin: 'flood.origin',
  colour: '#1668C9',
  icon: 'M4 4h16v16H4zM4 15h5.5V9.5H15V4M15 15v.1',
  modes,
  modeOf: (id) =>
    [...modes, byLink].find((mode) => mode.id === id) ?? {
      ...policy,
      id,
      label: LABELS.get(id) ?? 'mode.other',
    },
  facts: ['moves', 'best', 'left'],
  extraFacts: ['passengers', 'cells', 'against'],
  describe({ variant, verdict, facts, players }) {
    const { moves, best, left, passengers, cells = 0, against = 0 } = facts;
    if (players?.[1]) {
      return t(
        'match.scoreByName',
        winnerFirst(verdict, [players[0], players[1]], [cells, against]),
      );
    }
    if (isDuelMode(variant)) return t('match.score', { score: cells, against });
    if (variant === 'second-look') return t('flood.look.result', { verdict });
    if (verdict === 'won') return t('flood.won', { moves, over: moves - best });
    return t(passengers ? 'flood.lostPassengers' : 'flood.lost', { left });
  },
  order: 'flood.order',
  trend: {
    label: 'flood.trend',
    value: ({ facts }) => facts.moves - facts.best,
    tick: (over) => t('flood.tick', { over }),
  },
  line: {
    zones: [
      { name: 'flood.zone.firstSteps', scenery: 'park' },
      { name: 'flood.zone.islands', scenery: 'islands', twist: 'water' },
      { name: 'flood.zone.springs', scenery: 'river', twist: 'springs' },
      { name: 'flood.zone.tunnels', scenery: 'hills', twist: 'tunnels' },
      { name: 'flood.zone.passengers', scenery: 'city', twist: 'passengers' },
      { name: 'flood.zone.terminus', scenery: 'terminus' },
    ],
    load: withWords('flood', () => import('./puzzles/line.ts')),
  },
  express: {
    range: [400, 2200],
    lean: -30,
    twists: [
      { id: 'water', name: 'flood.zone.islands', from: 800 },
      { id: 'springs', name: 'flood.zone.springs', from: 1000 },
      { id: 'tunnels', name: 'flood.zone.tunnels', from: 1150 },
      { id: 'passengers', name: 'flood.zone.passengers', from: 1300 },
    ],
    againstClock: false,
  },
  dealsInWorker: true,
  load: withWords('flood', () => import('./module.ts')),
  loadScreens: withWords('screens', () => import('./screens/index.ts')),
  loadFeats: withWords('screens', () => import('./screens/feats.ts')),
};
