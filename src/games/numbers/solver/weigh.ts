import { COLUMNS, kindAt, MAX_SLOTS, type Cells, type Pair } from '../model/cells.ts';

/** The weight of a board that reading-order pairs alone will clear. */
export const AS_GOOD_AS_WON = 0;

// Shared between calls, because a search weighs hundreds of thousands of boards. They are stacks
// whose first entry stays 0, so an empty one matches no digit.
const COLUMN_ROOM = Math.ceil(MAX_SLOTS / COLUMNS) + 1;
const reading = new Uint8Array(MAX_SLOTS + 1);
const columns = new Uint8Array(COLUMNS * COLUMN_ROOM);
const heights = new Uint16Array(COLUMNS);
const oddKinds = new Uint8Array(COLUMNS);

/**
 * How far a board looks from clear, leaving out the slots of `taken`. It adds three counts: the
 * digits left after cancelling neighbours in reading order, the same within each column, and the
 * kinds of which a column holds an odd number, since one of those needs a partner from elsewhere.
 */
export function weigh(cells: Cells, taken: Pair = [-1, -1]): number {
  const [first, second] = taken;
  let inReading = 0;
  let inColumns = 0;
  let odd = 0;
  heights.fill(0);
  oddKinds.fill(0);

  for (let slot = 0; slot < cells.length; slot++) {
    const kind = kindAt(cells, slot);
    if (!kind || slot === first || slot === second) continue;

    if (reading[inReading] === kind) inReading--;
    else reading[++inReading] = kind;

    const column = slot % COLUMNS;
    const top = column * COLUMN_ROOM + heights[column]!;
    const change = columns[top] === kind ? -1 : 1;
    columns[top + 1] = kind;
    heights[column]! += change;
    inColumns += change;

    oddKinds[column]! ^= 1 << kind;
    odd += oddKinds[column]! & (1 << kind) ? 1 : -1;
  }
  return inReading === 0 ? AS_GOOD_AS_WON : inReading + inColumns + odd;
}
