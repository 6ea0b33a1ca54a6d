import type { Random } from '../../engine/random.ts';
import type { Seat } from './deal.ts';
import { colourOf, digitOf } from './faces.ts';
import { shouldHoldBack } from './solver.ts';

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
  turnedBy?: Seat;
  /** Forgets everything whenever a match is taken. */
  dozes?: boolean;
  /** Turns a tile that it knows, where a new one would give too much away. */
  holdsBack?: boolean;
}

interface Sighting {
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

function remembered({ span, places, turnedBy, dozes }: Habit, view: View): Sighting[] {
  const { seen, cleared, turned } = view;
  const sinceLastMatch = seen.findLastIndex(({ tile }) => cleared[tile]) + 1;
  return seen
    .slice(dozes ? sinceLastMatch : 0)
    .slice(span ? -span : 0)
    .filter(({ tile }) => !places || places.includes(tile))
    .filter(({ tile }) => turnedBy === undefined || turned[turnedBy].includes(tile));
}

/** The tile that the computer turns next. */
export function chooseTile(habit: Habit, view: View, random: Random): number {
  const { matchSize, cleared, up } = view;
  const [first] = up;
  const isDown = (tile: number) => !cleared[tile] && !up.some((one) => one.tile === tile);
  const known = remembered(habit, view).filter(({ tile }) => isDown(tile));
  const anyOf = <Item>(items: Item[]) => items[random(0, items.length - 1)]!;

  if (habit.notes) {
    // It knows only colours or only digits, so it guesses among the tiles that could match.
    const half = habit.notes === 'colour' ? colourOf : digitOf;
    const alike = known.filter(({ face }) => first && half(face) === half(first.face));
    if (alike.length) return anyOf(alike).tile;
  } else {
    const completesMatch = ({ face }: Sighting) =>
      (!first || face === first.face) &&
      known.filter((one) => one.face === face).length >= matchSize - up.length;
    const certain = known.find(completesMatch);
    if (certain) return certain.tile;
  }

  const down = [...cleared.keys()].filter(isDown);
  const mayHoldBack = habit.holdsBack && first && matchSize === 2;
  if (mayHoldBack && shouldHoldBack((down.length + 1) / 2, known.length)) return anyOf(known).tile;

  // It opens with an unknown tile if it can: two players who turn only known ones may never finish.
  const unknown = down.filter((tile) => !known.some((one) => one.tile === tile));
  return anyOf(unknown.length ? unknown : down);
}
