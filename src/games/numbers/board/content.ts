import { t } from '../../../messages/t.ts';
import { CLEARED, digitAt, isGem, type Cells } from '../model/cells.ts';

/** What a cell holds, for its accessible name. */
export function contentOf(cells: Cells, slot: number): string {
  if (cells[slot] === CLEARED) return t('numbers.cell.cleared');
  const digit = `${digitAt(cells, slot)}`;
  return isGem(cells, slot) ? t('numbers.cell.gem', { digit }) : digit;
}
