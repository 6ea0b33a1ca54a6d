// The stamps of rides, streaks, lines and ranks, and what earns each. A game's own are in its `feats.ts`.
import type { Stamp } from '../../../../engine/contract/stamp.ts';
import { weekdayOf } from '../../../../engine/ride.ts';
import { phrase } from '../../../../messages/phrase.ts';
import type { Day } from '../../../../storage/results/days.ts';
import { byZone } from '../../line/stars.ts';
import { rankGoal } from '../achieved.ts';

interface Rides {
  /** The days whose ride reached its end. */
  ridden: readonly Day[];
  bestStreak: number;
  /** How many are finished. */
  postcards: number;
  /** How many stops a ride has. */
  stops: number;
}

/** By game, the best stars at each station. */
type Lines = readonly (readonly number[])[];

type Earned<From> = Stamp & { holds(from: From): boolean };

const SUNDAY = 6;
const MANY_RIDES = 25;
const FULL_ALBUM = 12;

const hasRide = ({ ridden, stops }: Rides, stars: number, weekday?: number) =>
  ridden.some(
    (day) =>
      Object.values(day.stops).filter((earned) => earned >= stars).length === stops &&
      (weekday === undefined || weekdayOf(day.date) === weekday),
  );

const streakStamp = (days: number) => ({
  how: phrase('stamp.streak', { days }),
  holds: ({ bestStreak }: Rides) => bestStreak >= days,
});

export const rideStamps: readonly Earned<Rides>[] = [
  {
    name: 'stamp.first',
    how: 'stamp.first.how',
    holds: ({ ridden }) => ridden.length > 0,
    fill: 'M13 9h14v10H13z',
    lines:
      'M14 4h12a5 5 0 0 1 5 5v17a4 4 0 0 1-4 4H13a4 4 0 0 1-4-4V9a5 5 0 0 1 5-5zM14 25h.1M26 25h.1M14 30l-5 7M26 30l5 7M11 35h18',
  },
  {
    name: 'stamp.perfect',
    how: 'stamp.perfect.how',
    holds: (rides) => hasRide(rides, 3),
    fill: 'M20 12l2.6 5.2 5.7.8-4.1 4 1 5.7-5.2-2.7-5.2 2.7 1-5.7-4.1-4 5.7-.8z',
    lines: 'M3 8h34v8a4 4 0 0 0 0 8v8H3v-8a4 4 0 0 0 0-8z',
  },
  {
    name: 'stamp.sunday',
    how: 'stamp.sunday.how',
    holds: (rides) => hasRide(rides, 1, SUNDAY),
    fill: 'M10 25a10 10 0 0 1 20 0z',
    lines: 'M3 26h34M10 31h20M16 36h8M20 5v5M7 11l3.5 3.5M33 11l-3.5 3.5',
  },
  {
    name: 'stamp.regular',
    how: phrase('stamp.regular.how', { rides: MANY_RIDES }),
    holds: ({ ridden }) => ridden.length >= MANY_RIDES,
    fill: 'M7 17h22v8a11 9 0 0 1-22 0z',
    lines: 'M29 19h2a4 4 0 0 1 0 8h-2M5 37h26M14 12c-3-4 3-4 0-8M22 12c-3-4 3-4 0-8',
  },
  {
    ...streakStamp(5),
    name: 'stamp.week',
    fill: 'M4 14h32v9H4z',
    lines: 'M4 14h32v20H4zM14 14V8h12v6M20 21v5',
  },
  {
    ...streakStamp(20),
    name: 'stamp.month',
    fill: 'M20 9a11 11 0 1 0 .1 0z',
    lines: 'M20 4a16 16 0 1 0 .1 0M20 12v8l6 4',
  },
  {
    ...streakStamp(100),
    name: 'stamp.season',
    fill: 'M11 5h18v10a9 9 0 0 1-18 0z',
    lines: 'M11 9H5q0 9 7 10M29 9h6q0 9-7 10M20 25v6M13 36v-5h14v5z',
  },
  {
    ...streakStamp(200),
    name: 'stamp.longHaul',
    fill: 'M2 21L13 6l7 9 6-7 12 13z',
    lines: 'M2 22h36M17 22L7 37M23 22l10 15M13 27h14M8 33h24',
  },
  {
    ...streakStamp(365),
    name: 'stamp.year',
    fill: 'M20 12a8 8 0 1 0 .1 0z',
    lines: 'M26 4.1A17 17 0 1 0 36.5 16M32.5 5.5a3.5 3.5 0 1 0 .1 0',
  },
  {
    name: 'stamp.album',
    how: phrase('postcards.count', { count: FULL_ALBUM }),
    holds: ({ postcards }) => postcards >= FULL_ALBUM,
    fill: 'M3 34l10-13 7 8 4-4 8 9z',
    lines: 'M3 13h29v21H3zM8 8h29v21M25 19h.1',
  },
];

export const rankStamps: readonly Earned<{ peak: number }>[] = [
  {
    ...rankGoal('rank.conductor'),
    name: 'rank.conductor',
    fill: 'M8 21L3 12q17-10 34 0l-5 9z',
    lines: 'M8 21h24v5H8zM8 26q12 12 24 0M20 14h.1',
  },
  {
    ...rankGoal('rank.driver'),
    name: 'rank.driver',
    fill: 'M4 28a16 16 0 1 1 32 0z',
    lines: 'M20 27l9-10M4 34h32M9 23h.1M12 17h.1M20 14h.1',
  },
  {
    ...rankGoal('rank.chief'),
    name: 'rank.chief',
    fill: 'M20 8a12 12 0 1 0 .1 0z',
    lines:
      'M20 15a5 5 0 1 0 .1 0M20 3v5M20 32v5M3 20h5M32 20h5M8 8l3.5 3.5M32 8l-3.5 3.5M8 32l3.5-3.5M32 32l-3.5-3.5',
  },
];

const hasZone = (line: readonly number[], stars: number) =>
  byZone(line).some((zone) => zone.every((earned) => earned >= stars));

export const lineStamps: readonly Earned<Lines>[] = [
  {
    name: 'stamp.zone',
    how: 'stamp.zone.how',
    holds: (lines) => lines.some((line) => hasZone(line, 1)),
    fill: 'M11 5h23l-6 7 6 7H11z',
    lines: 'M10 4v27M10 31a3 3 0 1 0 .1 0M13 34h23M3 34h4',
  },
  {
    name: 'stamp.goldZone',
    how: 'stamp.goldZone.how',
    holds: (lines) => lines.some((line) => hasZone(line, 3)),
    fill: 'M20 16a10.5 10.5 0 1 0 .1 0z',
    lines: 'M15 17L8 3h8l4 9 4-9h8l-7 14M20 22v9M16 26.5h8',
  },
  {
    name: 'stamp.line',
    how: 'stamp.line.how',
    holds: (lines) => lines.some((line) => line.every(Boolean)),
    fill: 'M6 19a14 14 0 0 1 28 0z',
    lines: 'M3 20h34M7 20v15M33 20v15M3 35h34M15 35v-5a5 5 0 0 1 10 0v5M20 10v5h3',
  },
  {
    name: 'stamp.network',
    how: 'stamp.network.how',
    holds: (lines) => lines.every((line) => hasZone(line, 1)),
    fill: 'M20 13a7 7 0 1 0 .1 0z',
    lines: 'M20 10V3M10 20H3M30 20h7M13 27l-5 5v5M27 27l5 5v5',
  },
];
