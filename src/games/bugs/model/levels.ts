import type { BugKind } from './creatures.ts';
import { SECOND, type Deal } from './deal.ts';
import { scatterPlates } from './table.ts';

export const levels = ['1', '2', 'swarm', 'wild'] as const;
export type Level = (typeof levels)[number];

/** The `level` of a station's or a stop's deal, and of an Express puzzle. */
export const STATION = 'station';
export const EXPRESS = 'express';

export const MAX_MULTIPLIER = 8;

/** The run of hits that earns the swatter. */
export const SWATTER_RUN = 12;

const times = (count: number, kind: BugKind) => Array<BugKind>(count).fill(kind);
const mix = [...times(3, 'ant'), ...times(3, 'ladybug'), ...times(4, 'bee')];

const minute = {
  seconds: 60,
  waves: { type: 'trickle', mix, gap: [SECOND, 3 * SECOND] },
  topMultiplier: 1,
  setting: 'picnic',
} as const;
const endless = { seconds: null, topMultiplier: MAX_MULTIPLIER };
const rhythm = { type: 'swarm', mix, rush: 8 * SECOND, lull: 2 * SECOND } as const;
const speeds = { ant: 150, ladybug: 75, bee: 60 };

/** Links and dailies name a level and a seed, so a released level never changes. */
const presets: Record<Level, Omit<Deal, 'level' | 'seed' | 'plates'>> = {
  1: { ...minute, speeds },
  2: { ...minute, speeds: { ant: 200, ladybug: 100, bee: 80 } },
  swarm: {
    ...endless,
    speeds,
    waves: { ...rhythm, size: { base: 12, step: 1, ease: 7 }, newcomers: [] },
    setting: 'picnic',
  },
  wild: {
    ...endless,
    speeds,
    waves: {
      ...rhythm,
      size: { base: 9, step: 0, ease: 8 },
      newcomers: [
        'beetle',
        'fly',
        'marcher',
        'butterfly',
        'thief',
        'firefly',
        'caterpillar',
        'queen',
      ],
    },
    swatter: 2 * SWATTER_RUN,
    setting: 'meadow',
  },
};

export const dealLevel = (level: Level, seed: number): Deal => ({
  level,
  seed,
  ...presets[level],
  plates: scatterPlates(seed),
});
