import { count } from '../../engine/words.ts';

/** A square of cells row by row, each a colour from 0 to 5. It is also the text of a link. */
export type Board = string;

export const COLOURS = [0, 1, 2, 3, 4, 5] as const;
const MIN_SIDE = 4;
const MAX_SIDE = 14;

export const sideOf = (board: Board): number => Math.sqrt(board.length);

export const colourAt = (board: Board, cell: number): number => Number(board[cell]);

export const isFlooded = (board: Board): boolean => [...board].every((cell) => cell === board[0]);

/** The cells that share an edge with this one. */
export function neighbours(cell: number, side: number): number[] {
  const found = [];
  if (cell >= side) found.push(cell - side);
  if (cell % side > 0) found.push(cell - 1);
  if (cell % side < side - 1) found.push(cell + 1);
  if (cell + side < side * side) found.push(cell + side);
  return found;
}

/** The player's cells: the top-left one, and those of its colour joined to it along edges. */
export function regionOf(board: Board): Set<number> {
  const side = sideOf(board);
  const region = new Set([0]);
  for (const cell of region) {
    for (const next of neighbours(cell, side)) if (board[next] === board[0]) region.add(next);
  }
  return region;
}

/** The board with the player's region repainted. */
export function paint(board: Board, colour: number): Board {
  const region = regionOf(board);
  return [...board].map((own, cell) => (region.has(cell) ? colour : own)).join('');
}

/** The board as it starts, and after each of these moves. */
export function playOut(board: Board, moves: readonly number[]): Board[] {
  const boards = [board];
  for (const colour of moves) boards.push(paint(boards.at(-1)!, colour));
  return boards;
}

/** For each colour, the cells that choosing it would take in. */
export function gains(board: Board): number[][] {
  const side = sideOf(board);
  const region = regionOf(board);
  const reached = new Set(region);
  const taken = COLOURS.map((): number[] => []);
  for (const cell of reached) {
    for (const next of neighbours(cell, side)) {
      if (reached.has(next) || (!region.has(cell) && board[next] !== board[cell])) continue;
      reached.add(next);
      taken[colourAt(board, next)]!.push(next);
    }
  }
  return taken;
}

/** Why this text is no board to play, or null when it is one. */
export function boardProblem(text: string): string | null {
  const stray = /[^0-5]/u.exec(text);
  if (stray) return `A Flood board has only the digits 0 to 5, and this one has “${stray[0]}”.`;
  const side = sideOf(text);
  if (!Number.isInteger(side) || side < MIN_SIDE || side > MAX_SIDE) {
    return `A Flood board is a square of side ${MIN_SIDE} to ${MAX_SIDE}, and this one has ${count(text.length, 'cell')}.`;
  }
  return isFlooded(text) ? 'This board is already one colour, so there is nothing to play.' : null;
}
