/** Express's puzzles: sets of every size are made in the style asked for, and one that fits is dealt. */
import type { Puzzle, PuzzleRequest } from '../../../engine/contract/express.ts';
import { seeded, shuffled, type Random } from '../../../engine/random.ts';
import { questionsOn, type Chunk, type Deal, type Listing, type Timetable } from '../model/deal.ts';
import { MOST } from '../model/schema.ts';
import { measure } from '../solver/ladder.ts';
import {
  any,
  distinct,
  generate,
  inGroups,
  keys,
  leaps,
  mirror,
  repeat,
  reversed,
  run,
  sorted,
  steps,
  time,
  year,
  type Spec,
} from './spec.ts';

const DEPARTURES = ['departures', 'whereTo', 'times', 'change'];

/** Any two of one row can be combined. */
const COMBINATIONS = [
  [...DEPARTURES, 'rhythm'],
  ['rhythm', 'reversed'],
  ['rhythm', 'sorted'],
  ['spot', 'reversed'],
];

/** A puzzle this near the difficulty asked for will do. */
const NEAR = 70;
/** The difficulties from which the last board has at least three trains, four and five. */
const FULLER_BOARDS = [700, 1500, 2100];
const SECONDS = { least: 30, most: 180 };

/** Sixths of a digit that each of a set's numbers is longer than its first: it warms up, then bites. */
const RAMP = [0, 2, 4, 5, 6, 8];
const LONGEST = 13;
/** A path has nine keys at most, so the hardest ones run faster. */
const QUICK_PATH = keys(550);

/** Something to spot in a number, and how many plain digits it is about as hard as. */
interface Pattern {
  chunks: Chunk[];
  worth: number;
}

const PATTERNS: Pattern[] = [
  { chunks: run(3), worth: 2 },
  { chunks: run(5), worth: 2 },
  { chunks: repeat(4), worth: 2 },
  { chunks: repeat(6), worth: 4 },
  { chunks: year, worth: 3 },
  { chunks: time, worth: 3 },
  { chunks: mirror(4), worth: 2 },
  { chunks: mirror(5), worth: 4 },
];

const count = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);

/** Whether the puzzle has a twist. */
type Has = (twist: string) => boolean;

/** Makes one turn's number at any length, counted in plain digits. */
type Maker = (length: number) => Chunk[];

/** Plain digits with the pattern somewhere among them, where there is room for it. */
function around({ chunks, worth }: Pattern, random: Random): Maker {
  const place = random(0, 11);
  return (length) => {
    if (length <= worth) return inGroups(length);
    const groups = inGroups(length - worth);
    const at = place % (groups.length + 1);
    return [...groups.slice(0, at), ...chunks, ...groups.slice(at)];
  };
}

function makersFor(has: Has, random: Random): Maker[] {
  if (has('path') || has('return')) {
    const kinds = shuffled([steps, steps, steps, leaps, leaps, leaps], random);
    return kinds.map((kind) => (length) => (length > 9 ? leaps(9) : kind(length)));
  }
  if (has('sorted')) {
    // Many different digits would be easy, since only the missing ones need remembering.
    const unbroken: Maker = (length) =>
      length < 6 ? distinct(length) : any(Math.ceil(length / 2), Math.floor(length / 2));
    return RAMP.map(() => (has('rhythm') ? inGroups : unbroken));
  }
  const patterned = shuffled(PATTERNS, random).map((pattern) => around(pattern, random));
  if (has('spot')) return patterned.slice(0, RAMP.length);
  return shuffled([...patterned.slice(0, 4), inGroups, inGroups], random);
}

function styleOf(has: Has): Omit<Spec, 'numbers'> {
  return {
    ...(has('sorted') && sorted),
    ...((has('reversed') || has('return')) && reversed),
    ...((has('path') || has('return')) && keys(750)),
    ...(has('spot') && { display: 'unbroken' }),
    ...(has('rhythm') && { display: 'beats' }),
  };
}

function setsOfNumbers(has: Has, random: Random): Spec[] {
  const makers = makersFor(has, random);
  const sets = count(2 * 6, LONGEST * 6).map((sixths) => ({
    ...styleOf(has),
    numbers: makers.map((make, turn) => make(Math.floor((sixths + RAMP[turn]!) / 6))),
  }));
  const usual = shuffled(sets, random);
  return has('path') ? [...usual, ...usual.map((set) => ({ ...set, ...QUICK_PATH }))] : usual;
}

/** Boards that grow from `first` trains to `last`, and ask about a share of them. */
const boardsOf = (turns: number, first: number, last: number, share: number, fewest: number) =>
  count(0, turns - 1).map((turn) => {
    const trains = Math.round(first + ((last - first) * turn) / (turns - 1));
    return { trains, asked: Math.max(fewest, Math.round(share * trains)) };
  });

function timetablesOf(style: Omit<Timetable, 'boards'>): Timetable[] {
  // Asking only about the train that changed would make the rest pointless.
  const fewest = style.change ? 2 : 1;
  const timetables = count(2, MOST.trains).flatMap((first) =>
    count(first, Math.min(MOST.trains, first + 2)).flatMap((last) =>
      [3, 4, 5].flatMap((turns) =>
        [0.45, 0.6, 0.7].map((share) => ({
          ...style,
          boards: boardsOf(turns, first, last, share, fewest),
        })),
      ),
    ),
  );
  return timetables.filter((one) => questionsOn(one) >= 5 && questionsOn(one) <= MOST.questions);
}

function setsOfBoards(has: Has, listing: Listing, trains: number): Spec[] {
  const asks = has('whereTo') ? 'place' : 'number';
  return timetablesOf({ listing, asks, change: has('change') })
    .filter(({ boards }) => boards.at(-1)!.trains >= trains)
    .map((numbers) => ({
      ...styleOf(has),
      pace: { leadMs: 1500, digitMs: 700 },
      numbers,
    }));
}

/** The sets to choose from, with those to prefer first. */
function candidatesFor({ difficulty, twists, seed }: PuzzleRequest): Spec[] {
  const random = seeded(seed, 'express');
  const combine = COMBINATIONS.some((row) => twists.every((twist) => row.includes(twist)));
  const has = (twist: string) => (combine ? twists.includes(twist) : twists[0] === twist);
  if (!DEPARTURES.some(has)) return setsOfNumbers(has, random);
  const listings: Listing[] = has('times') ? ['time', 'hour'] : ['platform', 'bigPlatform'];
  if (!random(0, 3)) listings.reverse();
  // A full board is more fun than a bare one with long numbers.
  const trains = 2 + FULLER_BOARDS.filter((from) => difficulty >= from).length;
  return listings.flatMap((listing) => shuffled(setsOfBoards(has, listing, trains), random));
}

export function dealPuzzle(request: PuzzleRequest): Puzzle<Deal> {
  const { difficulty, seed } = request;
  const miss = (puzzle: Puzzle) => Math.abs(puzzle.difficulty - difficulty);
  let nearest: Puzzle<Deal> | undefined;
  for (const spec of candidatesFor(request)) {
    const puzzle = measure({ ...generate(spec, seed), mode: 'express' });
    if (puzzle.seconds < SECONDS.least || puzzle.seconds > SECONDS.most) continue;
    if (miss(puzzle) <= NEAR) return puzzle;
    if (!nearest || miss(puzzle) < miss(nearest)) nearest = puzzle;
  }
  return nearest!;
}
