// How a computer player remembers, and what it is told.

export const strengths = ['easy', 'normal', 'master'] as const;

export type Strength = (typeof strengths)[number];

/** What a computer player remembers, and how it plays. An empty habit forgets nothing. */
export interface Habit {
  /** Remembers only this many of the latest tiles. */
  span?: number;
  /** Remembers only the colour of a face, or only its digit. */
  notes?: 'colour' | 'digit';
  /** Remembers only these tiles. */
  places?: number[];
  /** Remembers only the tiles that this seat has turned. */
  turnedBy?: 0 | 1;
  /** Forgets everything whenever a match is taken. */
  dozes?: boolean;
  /** Turns a tile that it knows, where a new one would give too much away. */
  holdsBack?: boolean;
}

export interface Sighting {
  tile: number;
  face: number;
}

/** All that the computer is told. There is no way from here to a face that nobody has seen. */
export interface View {
  matchSize: number;
  /** Whether each place is empty. */
  cleared: readonly boolean[];
  /** The tiles of earlier turns, once each, the most recently seen last. */
  seen: readonly Sighting[];
  /** The tiles that each seat has turned. */
  turned: readonly [readonly number[], readonly number[]];
  /** The tiles that this turn has put up so far. */
  up: readonly Sighting[];
}

export const habitOf = (strength: Strength, tiles: number): Habit =>
  ({
    easy: { span: Math.floor(tiles / 8) + 1 },
    normal: { span: tiles / 4 + 2 },
    master: { holdsBack: true },
  })[strength];
