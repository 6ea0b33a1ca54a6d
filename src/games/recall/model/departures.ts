/** Draws the trains of a departure board, and the questions about them. */
import { seeded, shuffled, type Random } from '../../../engine/random.ts';
import type { Listing, Timetable } from './deal.ts';

/** A link's seed picks from this list, so it cannot change. */
export const places = [
  'airport',
  'beach',
  'castle',
  'circus',
  'farm',
  'forest',
  'harbour',
  'lighthouse',
  'mountains',
  'volcano',
  'windmill',
  'zoo',
] as const;
export type Place = (typeof places)[number];

export interface Train {
  place: Place;
  /** Its platform, or its time as in 1745. No two on a board are the same. */
  digits: string;
}

export interface Board {
  /** From the top, as they first show. */
  trains: Train[];
  /** Which train then gets a new platform or time. It is always among those asked about. */
  change: { train: number; digits: string } | null;
  /** The trains that are asked about, in the order of the questions. */
  asked: number[];
  /** Where the answers are places: the place on each key from 1 to 9. */
  keys: Place[] | null;
}

const HOUR = 60;
const DELAYS = [10, 15, 20, 25, 30, 45];

const from = (low: number, high: number) =>
  Array.from({ length: high - low + 1 }, (_, at) => low + at);

/** Times in minutes, in order as on a real board, and then a later one for the train that changes. */
function timesOf(minutes: number[], changed: number, random: Random): string[] {
  const delayed = shuffled(DELAYS, random).map((delay) => minutes[changed]! + delay);
  return [...minutes, delayed.find((time) => !minutes.includes(time))!].map((time) =>
    String(100 * Math.floor(time / HOUR) + (time % HOUR)),
  );
}

/** Each draws the numbers of `count` trains, and one more that the `changed` train can move to. */
const draws: Record<Listing, (count: number, changed: number, random: Random) => string[]> = {
  platform: (count, _, random) =>
    shuffled(from(1, 9), random)
      .slice(0, count + 1)
      .map(String),
  bigPlatform: (count, _, random) =>
    shuffled(from(10, 39), random)
      .slice(0, count + 1)
      .map(String),
  hour(count, changed, random) {
    const hours = shuffled(from(10, 23), random).slice(0, count);
    return timesOf(
      hours.sort((a, b) => a - b).map((hour) => hour * HOUR),
      changed,
      random,
    );
  },
  time(count, changed, random) {
    let time = 10 * HOUR + 5 * random(0, 110);
    const minutes = Array.from({ length: count }, () => (time += 5 * random(2, 7)));
    return timesOf(minutes, changed, random);
  },
};

export function drawBoard(
  timetable: Timetable,
  seed: number,
  turn: number,
  redraws: number,
): Board {
  const { trains: count, asked: questions } = timetable.boards[turn]!;
  const random = seeded(seed, 'board', turn, redraws);
  // The keys keep their places from one board to the next.
  const keys =
    timetable.asks === 'place' ? shuffled(places, seeded(seed, 'keys')).slice(0, 9) : null;
  const asked = shuffled(from(0, count - 1), random).slice(0, questions);
  const changed = asked[random(0, questions - 1)]!;
  const numbers = draws[timetable.listing](count, changed, random);
  const trains = shuffled(keys ?? places, random)
    .slice(0, count)
    .map((place, at) => ({ place, digits: numbers[at]! }));
  const change = timetable.change ? { train: changed, digits: numbers[count]! } : null;
  return { trains, change, asked, keys };
}

/** The trains as they leave in the end, after any change. */
export const finalTrains = ({ trains, change }: Board): Train[] =>
  trains.map((train, at) => (at === change?.train ? { ...train, digits: change.digits } : train));

export function askedTrains(board: Board): Train[] {
  const trains = finalTrains(board);
  return board.asked.map((at) => trains[at]!);
}

/** What to type for each question: a train's number, or the key that has its place. */
export const answersTo = (board: Board): string[] =>
  askedTrains(board).map(({ place, digits }) =>
    board.keys ? String(board.keys.indexOf(place) + 1) : digits,
  );

/** The place on the key that was typed, where the answers are places. */
export const placeOnKey = ({ keys }: Board, key: string | number): Place | undefined =>
  keys?.[Number(key) - 1];
