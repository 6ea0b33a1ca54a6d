import { CLEARED, columnOf, COLUMNS, rowCount } from '../model/cells.ts';
import type { State } from '../model/state.ts';

/** With more columns left out, the screen's height would limit the cells' size anyway. */
const WIDEST_MARGIN = 2;

export interface Framing {
  /** The columns left out on each side, so that the cells can be larger. */
  margin: number;
  /** The rows to make room for. */
  rows: number;
}

/**
 * The part of the paper that the panel shows. A puzzle's panel fits its digits as they were dealt,
 * and then as its Generate left them. Free play's is as tall as the screen allows.
 */
export function framingOf({ deal, past, position }: State): Framing {
  // The deal, up to Expert's eight rows, and some of what Generate adds.
  if (deal.scored) return { margin: 0, rows: Math.min(8, rowCount(deal.cells) + 3) };
  const { cells } = [...past, position].findLast(({ streak }) => streak > 0) ?? deal;
  const used = [...cells].flatMap((cell, slot) => (cell === CLEARED ? [] : [columnOf(slot)]));
  return {
    margin: Math.min(
      WIDEST_MARGIN,
      ...used.map((column) => Math.min(column, COLUMNS - 1 - column)),
    ),
    rows: Math.max(2, rowCount(cells)) + 0.2,
  };
}
