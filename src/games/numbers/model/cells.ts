/** The cells of a board: which digits are neighbours, and what clearing and Generate do to them. */
import type { Random } from '../../../engine/random.ts';

/**
 * The slots in reading order: a digit from 1 to 9 each, or 0 for a cleared one. A digit that is a
 * gem is written as a letter from `a` to `i`, so the mark moves with it when a row goes.
 */
export type Cells = string;
/** Two slots, the earlier one first. */
export type Pair = readonly [number, number];
export type Move = Pair | 'generate';
/** Moves that win. Each counts its slots on the board that the one before left. */
export type Solution = readonly Move[];

export const COLUMNS = 9;
export const MAX_SLOTS = 3000;
export const CLEARED = '0';
const CLEARED_ROW = CLEARED.repeat(COLUMNS);
const GEMS = /[a-i]/g;

export const isSameMove = (one?: Move, other?: Move): boolean => String(one) === String(other);

export const drawDigits = (size: number, random: Random): Cells =>
  Array.from({ length: size }, () => random(1, 9)).join('');

export const rowOf = (slot: number): number => Math.floor(slot / COLUMNS);

export const columnOf = (slot: number): number => slot % COLUMNS;

export const rowCount = (cells: Cells): number => Math.ceil(cells.length / COLUMNS);

export const rowAt = (cells: Cells, row: number): Cells =>
  cells.slice(row * COLUMNS, (row + 1) * COLUMNS);

/** The digit in a slot, gem or not: `3` and `c` have the same last four bits. Cleared is 0. */
export const digitAt = (cells: Cells, slot: number): number => cells.charCodeAt(slot) & 0b1111;

export const isGem = (cells: Cells, slot: number): boolean => cells[slot]! >= 'a';

export const asGem = (digit: number): Cells => 'abcdefghi'[digit - 1]!;

export const hasGem = (cells: Cells): boolean => cells.search(GEMS) >= 0;

export const gemCount = (cells: Cells): number => cells.match(GEMS)?.length ?? 0;

export const withoutGems = (cells: Cells): Cells =>
  cells.replace(GEMS, (gem) => `${digitAt(gem, 0)}`);

/** The cells that are not cleared. */
export const digitsOf = (cells: Cells): Cells => cells.replace(/0+/g, '');

export const isClear = (cells: Cells): boolean => !/[^0]/.test(cells);

/** Digits match when they are of one kind: 1 and 9, 2 and 8, 3 and 7, 4 and 6, or 5. Cleared is 0. */
export function kindAt(cells: Cells, slot: number): number {
  const digit = digitAt(cells, slot);
  return digit > 5 ? 10 - digit : digit;
}

/** How many digits of each of the five kinds are left. */
export function kindCounts(cells: Cells): number[] {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let slot = 0; slot < cells.length; slot++) counts[kindAt(cells, slot)]!++;
  return counts.slice(1);
}

/** The slot of the nearest digit, going `stride` slots at a time, or -1 when there is none. */
export function nearest(cells: Cells, slot: number, stride: number): number {
  let other = slot + stride;
  while (cells[other] === CLEARED) other += stride;
  return other >= 0 && other < cells.length ? other : -1;
}

/** The same along a diagonal, which stops at the board's side. `down` and `across` are 1 or -1. */
export function nearestAslant(cells: Cells, slot: number, down: number, across: number): number {
  const other = nearest(cells, slot, down * COLUMNS + across);
  const steps = (other - slot) / (down * COLUMNS + across);
  return other >= 0 && columnOf(other) === columnOf(slot) + steps * across ? other : -1;
}

export const isPair = (cells: Cells, [first, second]: Pair, diagonals = false): boolean =>
  kindAt(cells, first) > 0 &&
  kindAt(cells, first) === kindAt(cells, second) &&
  (nearest(cells, first, 1) === second ||
    nearest(cells, first, COLUMNS) === second ||
    (diagonals && [-1, 1].some((across) => nearestAslant(cells, first, 1, across) === second)));

/** The legal pairs in reading order: all of them, or the first `most`. */
export function pairsOf(cells: Cells, most = Infinity, diagonals = false): Pair[] {
  const pairs: Pair[] = [];
  for (let slot = 0; slot < cells.length && pairs.length < most; slot++) {
    const kind = kindAt(cells, slot);
    if (!kind) continue;
    const after = nearest(cells, slot, 1);
    const below = nearest(cells, slot, COLUMNS);
    if (after > 0 && kindAt(cells, after) === kind) pairs.push([slot, after]);
    if (below > after && kindAt(cells, below) === kind) pairs.push([slot, below]);
    if (!diagonals) continue;
    for (const across of [-1, 1]) {
      const aslant = nearestAslant(cells, slot, 1, across);
      if (aslant > after && kindAt(cells, aslant) === kind) pairs.push([slot, aslant]);
    }
  }
  return pairs.slice(0, most);
}

/** Clears slots, given in rising order, and removes each full row that this empties. */
export function clear(cells: Cells, slots: readonly number[]): { cells: Cells; rows: number[] } {
  const rows: number[] = [];
  // From the end, so that a row that goes does not move the slots still to be cleared.
  for (const slot of slots.toReversed()) {
    cells = cells.slice(0, slot) + CLEARED + cells.slice(slot + 1);
    const row = rowOf(slot);
    if (rowAt(cells, row) !== CLEARED_ROW) continue;
    cells = cells.slice(0, row * COLUMNS) + cells.slice((row + 1) * COLUMNS);
    rows.unshift(row);
  }
  return { cells, rows };
}

export const withoutClearedRows = (cells: Cells): Cells =>
  cells.replace(/.{9}/g, (row) => (row === CLEARED_ROW ? '' : row));

/** The board with its digits appended, or null when that would make it too long. A copy is no gem. */
export function generate(cells: Cells): Cells | null {
  const longer = cells + withoutGems(digitsOf(cells));
  return longer.length > MAX_SLOTS ? null : longer;
}

/**
 * Whether there is no pair, and no number of Generates will bring one. Generating only ever
 * repeats the digits in a cycle, so one cycle and one more row show every new neighbour.
 */
export function isFrozen(cells: Cells): boolean {
  const digits = digitsOf(cells);
  const continued = cells.padEnd(cells.length + digits.length + COLUMNS, digits);
  return digits !== '' && pairsOf(continued, 1).length === 0;
}
