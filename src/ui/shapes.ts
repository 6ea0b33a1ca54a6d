// SVG paths for a square board. One path for many cells costs far less than an element for each.

/** A cell's width, in the units of these paths. */
export const CELL = 20;

export const viewBoxOf = (side: number): string => `0 0 ${side * CELL} ${side * CELL}`;

/** Starts a path `offset` to the right of a cell's top left corner, and as far below it. */
const moveInto = (cell: number, side: number, offset: number): string =>
  `M${(cell % side) * CELL + offset} ${Math.floor(cell / side) * CELL + offset}`;

/** A relative path, repeated in the middle of each of these cells. */
export const stamps = (cells: readonly number[], side: number, stamp: string): string =>
  cells.map((cell) => moveInto(cell, side, CELL / 2) + stamp).join('');
