import type { GameEntry } from '../../engine/contract/entry.ts';
import type { Mode } from '../../engine/contract/mode.ts';
import { withWords } from '../../messages/parts.ts';
import type { Label } from '../../messages/phrase.ts';
import { t } from '../../messages/t.ts';
import { climbStars, setStars } from './model/marks.ts';
import type { Fact } from './model/rules.ts';

const climb = (id: string, label: Label): Mode<Fact> => ({
  id,
  label,
  timed: true,
  retry: 'fresh',
  rank: ({ facts }, activeMs) => [-facts.score, activeMs],
  stars: ({ facts }) => climbStars(id, facts.score),
});

const modes = [
  climb('growing', 'recall.growing'),
  { ...climb('fresh', 'recall.fresh'), daily: true },
  climb('backward', 'recall.backward'),
];

const set = (id: string, label: Label): Mode<Fact> => ({
  ...climb(id, label),
  rank: ({ facts }, activeMs) => (setStars(id, facts) ? [-facts.right!, activeMs] : null),
  reach: ({ facts }) => [-(facts.right ?? 0)],
  stars: ({ facts }) => setStars(id, facts),
});

const sets: Mode<Fact>[] = [
  set('station', 'recall.station'),
  { ...set('express', 'express.name'), retry: 'same' },
];

export const recall: GameEntry<Fact> = {
  id: 'recall',
  name: 'recall.name',
  tagline: 'recall.tagline',
  origin: 'recall.origin',
  colour: '#0B7A75',
  icon: 'M3 7.5 6 5v10M10 7.5a2.5 2.5 0 1 1 4.5 1.5L10 15h5M18.5 15H22M3 20h12',
  modes,
  modeOf: (id) =>
    [...modes, ...sets].find((mode) => mode.id === id) ?? {
      ...climb('other', 'mode.other'),
      id,
    },
  facts: ['score'],
  extraFacts: ['right', 'asked'],
  describe: ({ variant, facts }) =>
    sets.some(({ id }) => id === variant)
      ? t('recall.rightOfAsked', { right: facts.right ?? 0, asked: facts.asked ?? 3 })
      : t('recall.digits', { digits: facts.score }),
  order: 'recall.order',
  trend: { label: 'recall.trend', value: ({ facts }) => facts.score },
  line: {
    zones: [
      { name: 'recall.zone.chunks', scenery: 'market' },
      { name: 'recall.zone.reorder', scenery: 'river', twist: 'reversed' },
      { name: 'recall.zone.paths', scenery: 'night', twist: 'path' },
    ],
    load: withWords('recall', () => import('./puzzles/line.ts')),
  },
  express: {
    range: [400, 2400],
    lean: 45,
    twists: [
      { id: 'departures', name: 'recall.twist.departures', from: 400 },
      { id: 'reversed', name: 'recall.help.reversed.title', from: 700 },
      { id: 'whereTo', name: 'recall.twist.whereTo', from: 850 },
      { id: 'path', name: 'recall.help.keys.title', from: 950 },
      { id: 'times', name: 'recall.twist.times', from: 1050 },
      { id: 'change', name: 'recall.twist.change', from: 1150 },
      { id: 'sorted', name: 'recall.help.sorted.title', from: 1300 },
      { id: 'spot', name: 'recall.twist.spot', from: 1450 },
      { id: 'rhythm', name: 'recall.help.beats.title', from: 1600 },
      { id: 'return', name: 'recall.twist.return', from: 1750 },
    ],
    // Answers are untimed, but a showing runs out while a standing player looks up or holds on.
    againstClock: true,
  },
  load: withWords('recall', () => import('./module.ts')),
  loadScreens: withWords('screens', () => import('./screens/index.ts')),
  loadFeats: withWords('screens', () => import('./screens/feats.ts')),
};
