/** What a deal is, its levels, and its link text. */
import { Refusal } from '../../../engine/refusal.ts';
import { CLEARED, isClear, MAX_SLOTS, type Cells, type Move, type Solution } from './cells.ts';
import { MARKS, type Level, type Marks } from './levels.ts';
import type { Puzzle } from './puzzle.ts';

export const lessons = [
  'equal',
  'ten',
  'column',
  'wrap',
  'gaps',
  'row',
  'generate',
  'order',
  'once',
  'early',
  'diagonals',
  'gems',
  'terminus',
] as const;

export type Lesson = (typeof lessons)[number];

/** The modes whose deals have no score. */
export const puzzleLevels = ['station', 'express', 'second-look'] as const;

/** What decides a second look, which ends after one move. */
export interface Question {
  /** A solution for each right move, beginning with that move. */
  wins: readonly Solution[];
  /** The move that the player made here before. */
  slip: Move;
}

export interface Deal extends Puzzle {
  /** Names the mode that its result belongs to. */
  level: Level | 'custom' | (typeof puzzleLevels)[number];
  /** Moves earn points, which buy tools. Otherwise there are no boosters. */
  scored: boolean;
  /** For a scored deal. */
  marks?: Marks;
  /** A solution. A linked deal has none. */
  line?: Solution;
  lesson?: Lesson;
  /** How many of the solution's first moves the lesson points at. */
  guided?: number;
  question?: Question;
}

/** How many random digits each level starts with. */
export const SIZES = { beginner: 20, intermediate: 45, expert: 70 };

/** The start of the original pencil-and-paper game: 1 to 19 without 10, digit by digit. */
export const CLASSIC = '123456789111213141516171819';

/** A deal of free play. */
export const scoredDeal = (level: Level | 'custom', cells: Cells, solution?: Solution): Deal => ({
  cells,
  level,
  scored: true,
  marks: MARKS[level],
  ...(solution && { line: solution }),
});

/** Links and release 1's saves name no level. This is the one that could have dealt their cells. */
export function guessLevel(cells: Cells): Level | 'custom' {
  if (cells === CLASSIC) return 'classic';
  const sized = Object.keys(SIZES) as (keyof typeof SIZES)[];
  const level = sized.find((level) => SIZES[level] === cells.length);
  return level && !cells.includes(CLEARED) ? level : 'custom';
}

export function fromLink(text: string): Deal {
  if (text.length > MAX_SLOTS) {
    throw new Refusal('numbers.link.long', { most: MAX_SLOTS, cells: text.length });
  }
  const stray = /\D/u.exec(text);
  if (stray)
    throw new Refusal('numbers.link.stray', { cell: stray.index + 1, character: stray[0] });
  if (isClear(text)) throw new Refusal('numbers.link.empty');
  return scoredDeal(guessLevel(text), text);
}
