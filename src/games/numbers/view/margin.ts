import { CLEARED, columnOf, COLUMNS } from '../cells.ts';
import type { Deal } from '../deal.ts';

/** With more columns left out, the screen's height would limit the cells' size anyway. */
const WIDEST_MARGIN = 2;

/**
 * How many columns on each side never hold a digit, since none is dealt there and there is no
 * Generate. The board leaves them out, so that its cells can be larger.
 */
export function marginOf({ cells, generates }: Deal): number {
  if (generates !== 0) return 0;
  const used = [...cells].flatMap((cell, slot) => (cell === CLEARED ? [] : [columnOf(slot)]));
  return Math.min(WIDEST_MARGIN, ...used.map((column) => Math.min(column, COLUMNS - 1 - column)));
}
