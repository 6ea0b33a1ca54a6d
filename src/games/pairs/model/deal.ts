import type { Seat } from '../../../engine/seats.ts';
import type { Habit, Strength } from './habit.ts';
import type { RivalId } from './rivals.ts';

export const decks = ['signs', 'travel'] as const;

export type Deck = (typeof decks)[number];

export const lessons = ['look', 'slips', 'some', 'alike', 'rival', 'triples', 'third'] as const;

export type Lesson = (typeof lessons)[number];

/** The most memory slips that still earn two stars, and three. */
export type Marks = [two: number, three: number];

interface Match {
  opponent: 'two' | Strength | RivalId;
  /** How the computer remembers. Null between two people. */
  habit: Habit | null;
  /** The computer has no name here. Null at a station, where nobody is asked for one. */
  players: [string, string | null] | null;
  starter: Seat;
}

export interface Glimpse {
  /** The tiles that show before play. */
  tiles: number[];
  /** For how long, in beats of `BEAT_MS`. */
  beats: number;
}

export interface Deal {
  seed: number;
  variant: string;
  columns: number;
  /** Each tile's face, row by row. Null where the board's shape has no tile. */
  tiles: (number | null)[];
  /** How many equal faces make a match. */
  matchSize: 2 | 3;
  deck: Deck;
  glimpse: Glimpse | null;
  /** Null in Solo. */
  match: Match | null;
  /** Null between two people, who earn no stars. */
  marks: Marks | null;
  /** Only in Express: the most slips for one star. One more ends the round, and nothing else loses it. */
  mostSlips?: number;
  lesson: Lesson | null;
}

export const EXPRESS = 'express';

export const rowsOf = ({ tiles, columns }: Deal): number => tiles.length / columns;

export const holesOf = ({ tiles }: Deal): number[] =>
  [...tiles.keys()].filter((tile) => tiles[tile] === null);

export const matchesIn = ({ tiles, matchSize }: Deal): number =>
  tiles.filter((face) => face !== null).length / matchSize;
