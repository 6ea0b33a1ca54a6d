/** Motion for the rows and tiles in view, derived from the boards before and after a change. */
import { prefersStill } from '../../../ui/motion.ts';
import { COLUMNS, type Cells } from '../cells.ts';

const RIPPLE_MS = 200;

/** The row elements between two heights on the board, each with its row number. */
export function rowsBetween(grid: HTMLElement, top: number, bottom: number): [number, Element][] {
  return [...grid.children]
    .map((element): [number, Element] => [
      Number(element.getAttribute('aria-rowindex')) - 1,
      element,
    ])
    .filter(([row]) => row > top - 1 && row < bottom);
}

/** Slides rows up into the gaps that removed rows left. */
export function closeGaps(rows: [number, Element][], removed: number[]): void {
  if (prefersStill()) return;
  for (const [row, element] of rows) {
    const fall = removed.filter((gone, index) => gone - index <= row).length;
    if (fall)
      element.animate(
        { translate: [`0 ${fall * 100}%`, '0 0'] },
        { duration: 200, easing: 'ease-out' },
      );
  }
}

/** Grows each tile that differs from before, one after another. */
export function ripple(rows: [number, Element][], before: Cells, after: Cells): void {
  if (prefersStill()) return;
  const tiles = rows.flatMap(([row, element]) =>
    [...element.children].filter((_, column) => {
      const slot = row * COLUMNS + column;
      return before[slot] !== after[slot];
    }),
  );
  for (const [index, cell] of tiles.entries()) {
    // The face moves and the cell does not, so it takes a tap at once.
    cell.firstElementChild!.animate(
      { scale: [0, 1] },
      {
        duration: 180,
        delay: (RIPPLE_MS * index) / tiles.length,
        easing: 'ease-out',
        fill: 'backwards',
      },
    );
  }
}
