/** Draws symmetrical outlines that are narrow and full enough for large cells. */
import { shuffled, type Random } from '../../../engine/random.ts';
import { columnOf, COLUMNS, rowOf } from '../model/cells.ts';

/** Columns and rows. */
const FRAMES = [
  [5, 2],
  [5, 3],
  [5, 4],
  [5, 5],
  [5, 6],
  [5, 7],
  [7, 4],
  [7, 5],
  [7, 6],
] as const;

/** The least and the most of its frame that an outline fills. */
const FILL = [0.58, 0.94] as const;

export const FEWEST_CELLS = 7;
export const MOST_CELLS = 36;

/** For each slot of the board, whether it holds a digit. Exactly `size` do. */
export function drawOutline(size: number, random: Random): boolean[] {
  const frames = FRAMES.filter(([x, y]) => size >= FILL[0] * x * y && size <= FILL[1] * x * y);
  for (;;) {
    const [columns, rows] = frames[random(0, frames.length - 1)]!;
    const left = (COLUMNS - columns) / 2;
    const slotAt = (x: number, y: number) => y * COLUMNS + left + x;
    const [mirrored, turned] = [
      [true, false],
      [true, true],
      [false, true],
    ][random(0, 2)]!;

    const places = Array.from({ length: columns * rows }, (_, index) => {
      const [x, y] = [index % columns, Math.floor(index / columns)];
      const [farX, farY] = [columns - 1 - x, rows - 1 - y];
      const twins = [slotAt(x, y)];
      if (mirrored) twins.push(slotAt(farX, y));
      if (turned) twins.push(slotAt(farX, farY));
      if (mirrored && turned) twins.push(slotAt(x, farY));
      return twins;
    });
    const held = new Set(places.flat());
    for (const twins of shuffled(places, random)) {
      if (held.size > size) for (const slot of twins) held.delete(slot);
    }

    const inRow = (y: number) => [...held].filter((slot) => rowOf(slot) === y).length;
    const fillsFrame =
      [...held].some((slot) => columnOf(slot) === left) &&
      Array.from({ length: rows }, (_, y) => inRow(y)).every((count) => count > 1);
    if (held.size === size && fillsFrame) {
      return Array.from({ length: rows * COLUMNS }, (_, slot) => held.has(slot));
    }
  }
}
