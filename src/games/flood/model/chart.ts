import { TUNNELS, WATER, type Twists } from './board.ts';

/**
 * A board's shape and twists, drawn as rows of text: `.` water, `#` a cell, `S` a spring, `P` a
 * passenger, and two of `A`, `B` or `C` a tunnel. With no `S`, the region starts at the first cell.
 */
export type Chart = string;

/** A square of plain cells. */
export const square = (side: number): Chart => `${'#'.repeat(side)}\n`.repeat(side);

/** The twists that a chart's marks stand for. */
export function twistsIn(marks: string[]): Twists {
  const marked = (mark: string) => [...marks.keys()].filter((cell) => marks[cell] === mark);
  const springs = marked('S');
  const passengers = marked('P');
  const tunnels = TUNNELS.filter((letter) => marks.includes(letter)).map(
    (letter): [number, number] => [marks.indexOf(letter), marks.lastIndexOf(letter)],
  );
  return {
    ...(springs.length > 0 && { springs }),
    ...(tunnels.length > 0 && { tunnels }),
    ...(passengers.length > 0 && { passengers }),
  };
}

/** The letter of a cell's twist, or nothing for a plain cell. */
export function markOn(cell: number, { springs, passengers, tunnels = [] }: Twists): string {
  if (springs?.includes(cell)) return 'S';
  if (passengers?.includes(cell)) return 'P';
  return TUNNELS[tunnels.findIndex((mouths) => mouths.includes(cell))] ?? '';
}

/** The chart's marks row by row, with water around them to make a square. */
export function readChart(chart: Chart): string[] {
  const rows = chart.trim().split(/\s+/);
  const width = rows[0]!.length;
  const side = Math.max(width, rows.length);
  const [left, top] = [(side - width) >> 1, (side - rows.length) >> 1];
  return Array.from(
    { length: side * side },
    (_, cell) => rows[Math.floor(cell / side) - top]?.[(cell % side) - left] ?? WATER,
  );
}
