/** Why a move lost, told by what a solution from the same position does with its digits. */
import { clear, rowOf, type Cells, type Move, type Pair, type Solution } from './cells.ts';

export type Reason =
  /** Generate came too soon. */
  | { kind: 'early' }
  /** The solution keeps both digits until it has Generated, pairs them later, or never needs them. */
  | { kind: 'kept' | 'later' | 'idle'; slots: Pair }
  /** It pairs the first slot, which the move took, with the second. */
  | { kind: 'partner'; slots: readonly [number, number] };

export function reasonOf(cells: Cells, slip: Move, solution: Solution): Reason {
  if (slip === 'generate') return { kind: 'early' };
  // Where each cell was at the start, since rows go on the way.
  let origins = [...cells].map((_, slot) => slot);
  for (const move of solution) {
    if (move === 'generate') return { kind: 'kept', slots: slip };
    const [one, other] = [origins[move[0]]!, origins[move[1]]!];
    if (slip.includes(one) && slip.includes(other)) return { kind: 'later', slots: slip };
    if (slip.includes(one)) return { kind: 'partner', slots: [one, other] };
    if (slip.includes(other)) return { kind: 'partner', slots: [other, one] };
    const cleared = clear(cells, move);
    cells = cleared.cells;
    origins = origins.filter((_, slot) => !cleared.rows.includes(rowOf(slot)));
  }
  return { kind: 'idle', slots: slip };
}
