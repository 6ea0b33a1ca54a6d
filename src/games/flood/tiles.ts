import { CELL, moveInto } from '../../ui/shapes.ts';

/** How far inside its cells a shape's path runs. A stroke then widens it and rounds its corners. */
const INSET = 4;

/** An SVG path of these cells as tiles, merged wherever they share an edge. */
export function tiles(cells: ReadonlySet<number>, side: number): string {
  /** One box, `rows` high, for each unbroken run of such cells in a row. */
  function boxes(rows: number, fits: (cell: number) => boolean) {
    let path = '';
    for (const first of cells) {
      if (!fits(first) || (first % side > 0 && fits(first - 1))) continue;
      let run = 1;
      while ((first + run) % side > 0 && fits(first + run)) run++;
      const width = run * CELL - 2 * INSET;
      path += `${moveInto(first, side, INSET)}h${width}v${rows * CELL - 2 * INSET}h${-width}z`;
    }
    return path;
  }
  return (
    boxes(1, (cell) => cells.has(cell)) +
    boxes(2, (cell) => cells.has(cell) && cells.has(cell + side))
  );
}
