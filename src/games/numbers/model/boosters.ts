/** What Remove fifth and Shuffle do to the cells. */
import { shuffled, type Random } from '../../../engine/random.ts';
import { CLEARED, digitsOf, kindAt, pairsOf, type Cells } from './cells.ts';

/** The slot of every fifth digit. */
export const fifthsOf = (cells: Cells): number[] =>
  [...cells]
    .flatMap((digit, slot) => (digit === CLEARED ? [] : [slot]))
    .filter((_, index) => index % 5 === 4);

/** The digits in random order, in the same cells. */
export function rearranged(cells: Cells, random: Random): Cells {
  const digits = shuffled([...digitsOf(cells)], random);
  return cells.replace(/[^0]/g, () => digits.pop()!);
}

/**
 * Shuffles until the board has a pair and has really changed: swapping a 1 with a 9 does not count.
 * Call it only when `canShuffleHelp` is true. At least one shuffle in three then succeeds.
 */
export function usefullyRearranged(cells: Cells, random: Random): Cells {
  for (;;) {
    const drawn = rearranged(cells, random);
    const differs = [...cells].some((_, slot) => kindAt(drawn, slot) !== kindAt(cells, slot));
    if (differs && pairsOf(drawn, 1).length > 0) return drawn;
  }
}
