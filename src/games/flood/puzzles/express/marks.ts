// Places springs, tunnels and passengers on an outline, where they change how it is played.
import { shuffled, type Random } from '../../../../engine/random.ts';
import { landOf, neighbours, sideOf, springsOf, WATER, type Board } from '../../model/board.ts';

/** How many steps over land each cell is from the nearest of these. */
function stepsFrom(outline: Board, cells: number[]): Map<number, number> {
  const steps = new Map(cells.map((cell) => [cell, 0]));
  for (const [cell, taken] of steps) {
    for (const next of neighbours(outline, {}, cell))
      if (!steps.has(next)) steps.set(next, taken + 1);
  }
  return steps;
}

/** The outline as a chart's marks, with each of these twists on it. */
export function withMarks(outline: Board, twists: readonly string[], random: Random): string[] {
  const marks: string[] = [...outline].map((cell) => (cell === WATER ? WATER : '#'));
  const land = landOf(outline);
  const side = sideOf(outline);
  let used = springsOf(outline, {});

  /** A free cell whose distance from `from` is, as nearly as can be, this share of the greatest. */
  function cellAt(from: number[], share: number): number {
    const steps = stepsFrom(outline, from);
    const wanted = Math.max(2, share * Math.max(...steps.values()));
    const off = (cell: number) => Math.abs(steps.get(cell)! - wanted);
    const free = shuffled(land, random).filter((cell) => !used.includes(cell));
    return free.reduce((best, cell) => (off(cell) < off(best) ? cell : best));
  }

  function place(mark: string, cell: number) {
    marks[cell] = mark;
    used = [...used, cell];
  }

  if (twists.includes('springs')) {
    const first = cellAt([land[random(0, land.length - 1)]!], 1);
    const mirrored = first + side - 1 - 2 * (first % side);
    const apart = land.includes(mirrored) && Math.abs(mirrored - first) > side / 2;
    used = [];
    place('S', first);
    place('S', apart ? mirrored : cellAt(used, 1));
  }
  const springs = used;
  if (twists.includes('tunnels')) {
    for (const letter of land.length > 45 && random(0, 1) ? 'AB' : 'A') {
      place(letter, cellAt(springs, random(20, 40) / 100));
      place(letter, cellAt(used, random(85, 100) / 100));
    }
  }
  if (twists.includes('passengers')) {
    const count = 2 + Math.floor(land.length / 25) + random(0, 1);
    for (let placed = 0; placed < count; placed++) place('P', cellAt(used, 1));
  }
  return marks;
}
