/** The way from one digit to another, and what stands in it. */
import { CLEARED, columnOf, COLUMNS, rowOf, type Cells, type Pair } from './cells.ts';

export interface Route {
  ends: Pair;
  /** `reading` goes on from the end of a row to the start of the next. The others are straight. */
  way: 'reading' | 'column' | 'diagonal';
  /** The digits between the ends. A pair has none. */
  blockers: number[];
}

/** A miss with more digits than this in the way is no near miss, and gets no route drawn. */
const NEAR = 4;

/** The least blocked way between two slots, or null when none comes near to joining them. */
export function routeOf(cells: Cells, ends: Pair, diagonals = false): Route | null {
  const [first, second] = ends;
  const down = rowOf(second) - rowOf(first);
  const across = columnOf(second) - columnOf(first);

  function along(way: Route['way'], stride: number): Route {
    const blockers = [];
    for (let slot = first + stride; slot < second; slot += stride) {
      if (cells[slot] !== CLEARED) blockers.push(slot);
    }
    return { ends, way, blockers };
  }

  const routes = [
    ...(across === 0 ? [along('column', COLUMNS)] : []),
    ...(diagonals && Math.abs(across) === down ? [along('diagonal', COLUMNS + across / down)] : []),
    along('reading', 1),
  ];
  const [best] = routes.sort((one, other) => one.blockers.length - other.blockers.length);
  return best!.blockers.length <= NEAR ? best! : null;
}
