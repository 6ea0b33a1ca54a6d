import { seeded } from '../../engine/random.ts';
import { WIDTH, type Point } from './table.ts';

/** Ticks in a second. */
export const SECOND = 60;

export const levels = ['1', '2', 'swarm'] as const;
export type Level = (typeof levels)[number];

export interface Deal {
  level: Level;
  seed: number;
}

/** Speeds are in units a second. */
export const species = {
  ant: { points: 5, speeds: { 1: 150, 2: 200, swarm: 150 } },
  ladybug: { points: 3, speeds: { 1: 75, 2: 100, swarm: 75 } },
  bee: { points: 1, speeds: { 1: 60, 2: 80, swarm: 60 } },
};
export type BugKind = keyof typeof species;

export interface Bug extends Point {
  /** Bugs are numbered from 0 as they enter. */
  id: number;
  kind: BugKind;
}

/** Each of Swarm's waves is a rush of bugs and then a lull. */
const WAVE_TICKS = 10 * SECOND;
const RUSH_TICKS = 8 * SECOND;

/** Swarm's wave at a tick, counted from 1. */
export const waveAt = (tick: number): number => Math.floor(tick / WAVE_TICKS) + 1;

/** About how many bugs a wave brings. The square makes sure that it outgrows every player. */
const waveSize = (wave: number) => 12 + wave + (wave * wave) / 7;

/** A bug as it enters. It depends on no move, so everyone who plays a deal meets the same bugs. */
export function newBug(seed: number, id: number): Bug {
  const random = seeded(seed, 'bug', id);
  const roll = random(1, 10);
  const kind = roll <= 3 ? 'ant' : roll <= 6 ? 'ladybug' : 'bee';
  return { id, kind, x: random(20, WIDTH - 20), y: 0 };
}

/** The tick at which bug `id` enters, given the tick at which the one before it did. */
export function entryTick({ level, seed }: Deal, id: number, previous: number): number {
  const random = seeded(seed, 'gap', id);
  if (level !== 'swarm') return previous + random(SECOND, 3 * SECOND);

  const wave = waveAt(previous);
  const meanGap = RUSH_TICKS / waveSize(wave);
  const tick = previous + Math.max(1, Math.round((meanGap * random(25, 175)) / 100));
  return tick % WAVE_TICKS < RUSH_TICKS ? tick : wave * WAVE_TICKS;
}
