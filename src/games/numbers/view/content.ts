import { t } from '../../../messages/t.ts';
import { CLEARED, digitAt, isGem, type Cells } from '../cells.ts';

/** What a cell holds, for its accessible name. */
export function contentOf(cells: Cells, slot: number): string {
  if (cells[slot] === CLEARED) return t('numbers.cell.cleared');
  const digit = `${digitAt(cells, slot)}`;
  return isGem(cells, slot) ? t('numbersLine.cell.gem', { digit }) : digit;
}
