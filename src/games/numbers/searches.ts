/** What the worker is asked, and how hard it tries. All but the daily may be tuned freely. */
import type { Cells } from './cells.ts';
import { dailyLine } from './daily.ts';
import { findLatest, findLine } from './solver.ts';

export const searches = {
  dailyLine,
  dealLine: (cells: Cells) => findLine(cells, { generates: 2, widths: [12], nodes: 40_000 }),
  hintLine: (cells: Cells) =>
    findLine(cells, { generates: 6, widths: [24, 120, 600], nodes: 600_000 }),
  rewindPoint: (boards: readonly Cells[]) =>
    findLatest(boards, { generates: 4, widths: [24, 120], nodes: 100_000 }),
};
