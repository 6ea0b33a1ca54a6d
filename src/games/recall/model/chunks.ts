/** Draws the digits of one chunk. None begins with a zero, so each can be read as a number. */
import { shuffled, type Random } from '../../../engine/random.ts';
import type { Chunk } from './deal.ts';

type Draw = (size: number, random: Random) => number[];

/** The keypad's square of three by three, in reading order. */
const KEYS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Whether two keys touch, at a side or a corner. */
export function keysTouch(a: number, b: number): boolean {
  const rowOf = (key: number) => Math.ceil(key / 3);
  const columnOf = (key: number) => (key - 1) % 3;
  return a !== b && Math.abs(rowOf(a) - rowOf(b)) < 2 && Math.abs(columnOf(a) - columnOf(b)) < 2;
}

const digitsOf = (number: number) => [...String(number)].map(Number);

export const anyDigits: Draw = (size, random) =>
  Array.from({ length: size }, (_, place) => random(place ? 0 : 1, 9));

/** A path that comes back to a key only when it has no other way, and never at once. */
const path =
  (canGo: (from: number, to: number) => boolean): Draw =>
  (size, random) => {
    const keys = [random(1, 9)];
    while (keys.length < size) {
      const ways = KEYS.filter((key) => canGo(keys.at(-1)!, key) && key !== keys.at(-2));
      const unused = ways.filter((key) => !keys.includes(key));
      keys.push(shuffled(unused.length ? unused : ways, random)[0]!);
    }
    return keys;
  };

const draws: Record<Chunk['kind'], Draw> = {
  any: anyDigits,
  /** 7294 */
  distinct: (size, random) => shuffled(KEYS, random).slice(0, size),
  /** 1987 */
  year: (_, random) => digitsOf(random(1950, 2029)),
  /** 1745, a departure at a quarter to six */
  time: (_, random) => digitsOf(100 * random(10, 18) + 5 * random(0, 11)),
  /** 3456 or 876 */
  run(size, random) {
    const lowest = random(1, 10 - size);
    const rising = Array.from({ length: size }, (_, place) => lowest + place);
    return random(0, 1) ? rising : rising.reverse();
  },
  /** 3838 or 417417 */
  repeat(size, random) {
    const half = anyDigits(Math.ceil(size / 2), random);
    return [...half, ...half].slice(0, size);
  },
  /** 474 or 2992 */
  mirror(size, random) {
    const half = anyDigits(Math.ceil(size / 2), random);
    return [...half, ...half.slice(0, size - half.length).reverse()];
  },
  /** A path from each key to one that touches it. */
  steps: path(keysTouch),
  /** A path that may go to any other key. */
  leaps: path((from, to) => from !== to),
};

/** A year or a time has four digits, and a chunk of any other kind up to nine. */
export const canDraw = ({ kind, size }: Chunk): boolean =>
  kind === 'year' || kind === 'time' ? size === 4 : size >= 1 && size <= KEYS.length;

export const drawChunk = ({ kind, size }: Chunk, random: Random): string =>
  draws[kind](size, random).join('');
