/** SVG paths for a board whose cells are 20 units wide. */

export const CELL = 20;

/** How far inside its cells a shape's path runs. A stroke then widens it and rounds its corners. */
const INSET = 4;

const corner = (cell: number, side: number, offset: number): string =>
  `M${(cell % side) * CELL + offset} ${Math.floor(cell / side) * CELL + offset}`;

/** These cells as tiles, merged wherever they share an edge. */
export function tiles(cells: Iterable<number>, side: number): string {
  const all = new Set(cells);
  const short = CELL - 2 * INSET;
  const long = short + CELL;
  let path = '';
  for (const cell of all) {
    const box = (width: number, height: number) =>
      `${corner(cell, side, INSET)}h${width}v${height}h${-width}z`;
    const right = (cell + 1) % side > 0 && all.has(cell + 1);
    const below = all.has(cell + side);
    if (!right || !below) path += box(right ? long : short, below ? long : short);
    else path += all.has(cell + side + 1) ? box(long, long) : box(long, short) + box(short, long);
  }
  return path;
}

/** A relative path, repeated in the middle of each of these cells. */
export const stamps = (cells: number[], side: number, stamp: string): string =>
  cells.map((cell) => corner(cell, side, CELL / 2) + stamp).join('');
