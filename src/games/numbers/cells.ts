/** The board and its two moves, with no score and no history. */

/** The slots in reading order: a digit from 1 to 9 each, or 0 for a cleared one. */
export type Cells = string;
/** Two slots, the earlier one first. */
export type Pair = readonly [number, number];
export type Move = Pair | 'generate';
/** Moves that clear a board. Each counts its slots on the board that the one before left. */
export type Line = readonly Move[];

export const COLUMNS = 9;
export const MAX_SLOTS = 3000;
export const CLEARED = '0';
const CLEARED_ROW = CLEARED.repeat(COLUMNS);

export const rowOf = (slot: number): number => Math.floor(slot / COLUMNS);

export const rowCount = (cells: Cells): number => Math.ceil(cells.length / COLUMNS);

export const rowAt = (cells: Cells, row: number): Cells =>
  cells.slice(row * COLUMNS, (row + 1) * COLUMNS);

export const digitsOf = (cells: Cells): string => cells.replace(/0+/g, '');

export const isClear = (cells: Cells): boolean => !/[1-9]/.test(cells);

/** Digits match when they are of one kind: 1 and 9, 2 and 8, 3 and 7, 4 and 6, or 5. Cleared is 0. */
export function kindAt(cells: Cells, slot: number): number {
  const digit = cells.charCodeAt(slot) - 48;
  return digit > 5 ? 10 - digit : digit;
}

/** The slot of the nearest digit, going `stride` slots at a time, or -1 when there is none. */
export function nearest(cells: Cells, slot: number, stride: number): number {
  let other = slot + stride;
  while (cells[other] === CLEARED) other += stride;
  return other >= 0 && other < cells.length ? other : -1;
}

export const isPair = (cells: Cells, [first, second]: Pair): boolean =>
  kindAt(cells, first) > 0 &&
  kindAt(cells, first) === kindAt(cells, second) &&
  (nearest(cells, first, 1) === second || nearest(cells, first, COLUMNS) === second);

/** The legal pairs in reading order: all of them, or the first `most`. */
export function pairsOf(cells: Cells, most = Infinity): Pair[] {
  const pairs: Pair[] = [];
  for (let slot = 0; slot < cells.length && pairs.length < most; slot++) {
    const kind = kindAt(cells, slot);
    if (!kind) continue;
    const after = nearest(cells, slot, 1);
    const below = nearest(cells, slot, COLUMNS);
    if (after > 0 && kindAt(cells, after) === kind) pairs.push([slot, after]);
    if (below > after && kindAt(cells, below) === kind) pairs.push([slot, below]);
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

/** The board with its digits appended, or null when that would make it too long. */
export function generate(cells: Cells): Cells | null {
  const longer = cells + digitsOf(cells);
  return longer.length > MAX_SLOTS ? null : longer;
}

/** The board after a move, or null when the move is not legal. */
export function play(cells: Cells, move: Move): Cells | null {
  if (move === 'generate') return generate(cells);
  return isPair(cells, move) ? clear(cells, move).cells : null;
}

/** Whether a line is legal throughout, and clears the board with its last move. */
export function wins(cells: Cells, line: Line): boolean {
  let board: Cells | null = cells;
  for (const move of line) board = board && !isClear(board) ? play(board, move) : null;
  return board !== null && isClear(board);
}

/**
 * Whether there is no pair, and no number of Generates will bring one. Generating only ever
 * continues the digits in a cycle, so one turn of it and one more row show every new neighbour.
 */
export function isFrozen(cells: Cells): boolean {
  const digits = digitsOf(cells);
  const continued = cells.padEnd(cells.length + digits.length + COLUMNS, digits);
  return digits !== '' && pairsOf(continued, 1).length === 0;
}

/** Why no pair can ever be made without help, or null when one can. */
export function deadEnd(cells: Cells): 'frozen' | 'full' | null {
  if (pairsOf(cells, 1).length > 0) return null;
  if (isFrozen(cells)) return 'frozen';
  return generate(cells) === null ? 'full' : null;
}
