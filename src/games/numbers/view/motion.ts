/** Motion for the part of the board in view, derived from a change and the boards around it. */
import { COLUMNS, rowOf, type Cells } from '../cells.ts';
import type { Change } from '../state.ts';

const RIPPLE_MS = 200;
const timing = { duration: 240, easing: 'ease-out', fill: 'backwards' } as const;

const grow = { scale: [0, 1] };
const darken = [{ offset: 0, opacity: 0.4, scale: 1.15 }];
const shake = {
  translate: ['0', '-4px', '4px', '-3px', '0'],
  boxShadow: ['0 0 0 3px var(--bad)', '0 0 0 2px var(--bad)'],
};

/** `rows` are the elements of the rows in view, of which the first is row number `top`. */
export function animate(rows: Element[], top: number, change: Change, before: Cells, after: Cells) {
  const removed = 'rows' in change ? change.rows : [];
  // A face moves and its cell does not, so the cell takes a tap at once.
  const face = (slot: number) =>
    rows[rowOf(slot) - top]?.children[slot % COLUMNS]?.firstElementChild;

  if (removed.length > 0) {
    for (const [index, row] of rows.entries()) {
      // Rows that went from above the view were made up for by scrolling.
      const gaps = removed.filter((gone, earlier) => {
        const place = gone - earlier - top;
        return place >= 0 && place <= index;
      });
      row.animate({ translate: [`0 ${gaps.length * 100}%`, '0'] }, timing);
    }
  } else if ('slots' in change) {
    for (const slot of change.slots) {
      if (change.type === 'miss') face(slot)?.animate(shake, 400);
      else face(slot)?.animate(darken, timing);
    }
  } else {
    const inView = Array.from({ length: rows.length * COLUMNS }, (_, at) => top * COLUMNS + at);
    const changed = inView.filter((slot) => before[slot] !== after[slot]);
    for (const [index, slot] of changed.entries()) {
      face(slot)?.animate(grow, { ...timing, delay: (RIPPLE_MS * index) / changed.length });
    }
  }
}
