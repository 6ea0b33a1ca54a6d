/** Motion for the rows in view. `Trail.svelte` draws what a pair leaves behind. */
import { COLUMNS, type Cells } from '../model/cells.ts';
import type { Change } from '../model/state.ts';

const RIPPLE_MS = 220;
/** Rows wait this long before they close a gap, so that the pair is seen to clear where it was. */
const GAP_MS = 300;
const timing = { duration: 220, easing: 'ease-out', fill: 'backwards' } as const;

interface View {
  /** The elements of the rows in view. */
  rows: Element[];
  /** The number of the first of them. */
  top: number;
  /** How many rows lower on the screen the board's first row was before the change. */
  shift: number;
}

export function animate({ rows, top, shift }: View, change: Change, before: Cells, after: Cells) {
  const removed = 'rows' in change ? change.rows : [];
  for (const [index, row] of rows.entries()) {
    const goneAbove = removed.filter((gone, earlier) => gone - earlier <= top + index).length;
    const from = shift + goneAbove;
    if (Math.abs(from) < 0.1 || Math.abs(from) > rows.length + 12) continue;
    const delay = removed.length > 0 ? GAP_MS : 0;
    row.animate({ translate: [`0 ${from * 100}%`, '0'] }, { ...timing, delay });
  }

  // A tile moves and its cell does not, so the cell takes a tap at once.
  const tile = (slot: number) =>
    rows[Math.floor(slot / COLUMNS) - top]?.children[slot % COLUMNS]?.firstElementChild;

  if (change.type === 'miss') {
    const shake = { translate: ['0', '-4px', '4px', '-3px', '0'] };
    for (const slot of change.slots) tile(slot)?.animate(shake, 300);
  } else if (!('rows' in change) && before !== after) {
    const inView = Array.from({ length: rows.length * COLUMNS }, (_, at) => top * COLUMNS + at);
    const changed = inView.filter((slot) => after[slot] && before[slot] !== after[slot]);
    for (const [index, slot] of changed.entries()) {
      const delay = (RIPPLE_MS * index) / changed.length;
      tile(slot)?.animate({ scale: [0, 1] }, { ...timing, delay });
    }
  }
}
