/** The searches that the game asks for, and how hard each one tries. These may be tuned freely. */
import { seeded } from '../../engine/random.ts';
import type { Cells } from './cells.ts';
import { CLASSIC, SIZES, type Deal, type Level } from './deal.ts';
import { findLatest, findLine, type Effort } from './solver.ts';

const DEALING: Effort = { generates: 2, widths: [12], nodes: 40_000 };
const CLASSIC_DEALING: Effort = { generates: 1, widths: [12, 48, 192], nodes: 200_000 };
const HINTING: Effort = { generates: 6, widths: [24, 120, 600], nodes: 600_000 };
const REWINDING: Effort = { generates: 4, widths: [24, 120], nodes: 100_000 };

/** Deals at random until a line is found, which keeps deals as hard as chance makes them. */
export function dealLevel(level: Level, seed: number): Required<Deal> {
  if (level === 'classic') return { cells: CLASSIC, line: findLine(CLASSIC, CLASSIC_DEALING)! };
  const random = seeded(seed);
  for (;;) {
    const cells = Array.from({ length: SIZES[level] }, () => random(1, 9)).join('');
    const line = findLine(cells, DEALING);
    if (line) return { cells, line };
  }
}

export const hintLine = (cells: Cells) => findLine(cells, HINTING);

export const rewindPoint = (boards: readonly Cells[]) => findLatest(boards, REWINDING);
