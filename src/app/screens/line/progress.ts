import { stationCount, type LineEntry } from '../../../engine/contract/entry.ts';
import { t } from '../../../messages/t.ts';

export const MOST_STARS = 3;

/** How far a player is along a line, or along one zone of it. */
export interface Progress {
  /** The best stars at each station, in order. */
  stars: readonly number[];
  total: number;
  /** How many stations have a star. */
  passed: number;
  /** The first station without a star, counted from 1, or null once every one has. */
  next: number | null;
}

export function progressOf(stars: readonly number[]): Progress {
  return {
    stars,
    total: stars.reduce((sum, count) => sum + count, 0),
    passed: stars.filter(Boolean).length,
    next: stars.indexOf(0) + 1 || null,
  };
}

export const hasEveryStar = (stars: readonly number[]): boolean =>
  stars.every((count) => count === MOST_STARS);

export const unridden = (line: LineEntry): Progress =>
  progressOf(new Array<number>(stationCount(line)).fill(0));

export const describeProgress = ({ next, stars }: Progress): string =>
  next ? t('home.line.position', { number: next, count: stars.length }) : t('home.line.finished');

/** Where the train stands: at the first station without a star, or else with one still to earn. */
export const stationToPlay = ({ stars, next }: Progress): number =>
  next ?? (stars.findIndex((count) => count < MOST_STARS) + 1 || stars.length);
