import { CELL } from '../../../../ui/shapes.ts';

/** East, south, west and north: the way along a cell's top, right, bottom and left edges. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;
const heading = (edge: number) => HEADINGS[edge % 4]!;

/**
 * An SVG path around these cells, merged wherever they share an edge. It runs `inset` inside them,
 * and its corners are rounded by `radius`.
 */
export function outline(cells: Iterable<number>, side: number, inset: number, radius: number) {
  const inside = new Set(cells);
  const has = (x: number, y: number) => x >= 0 && x < side && inside.has(y * side + x);
  const walked = new Set<number>();

  /** Walks clockwise along the boundary from one edge of one cell, until it is back there. */
  function loop(x: number, y: number, edge: number): string {
    let path = '';
    for (let key; !walked.has((key = (y * side + x) * 4 + edge));) {
      walked.add(key);
      const [aheadX, aheadY] = heading(edge);
      const [inX, inY] = heading(edge + 1);
      const convex = !has(x + aheadX, y + aheadY);
      if (!convex && !has(x + aheadX - inX, y + aheadY - inY)) {
        x += aheadX;
        y += aheadY;
        continue;
      }
      const turn = convex ? 1 : -1;
      const along = CELL / 2 - turn * inset - radius;
      const out = CELL / 2 - inset;
      const fromX = (x + 0.5) * CELL + aheadX * along - inX * out;
      const fromY = (y + 0.5) * CELL + aheadY * along - inY * out;
      const arc = [radius * (aheadX + turn * inX), radius * (aheadY + turn * inY)];
      path += `${path ? 'L' : 'M'}${fromX} ${fromY}a${radius} ${radius} 0 0 ${Number(convex)} ${arc}`;
      if (!convex) [x, y] = [x + aheadX - inX, y + aheadY - inY];
      edge = (edge + turn + 4) % 4;
    }
    return path && `${path}z`;
  }

  // Every boundary, a lake's too, runs along the top of some cell.
  return [...inside]
    .filter((cell) => !inside.has(cell - side))
    .map((cell) => loop(cell % side, Math.floor(cell / side), 0))
    .join('');
}

/** These cells as tiles, with a gap to their neighbours. */
export const tiles = (cells: Iterable<number>, side: number): string =>
  outline(cells, side, 0.75, 4);

/** A circle around the present point, as a relative path. */
export const circle = (radius: number): string =>
  `m${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** The middle of a cell, in board widths from the top left corner. */
export const middleOf = (cell: number, side: number) => ({
  x: ((cell % side) + 0.5) / side,
  y: (Math.floor(cell / side) + 0.5) / side,
});
