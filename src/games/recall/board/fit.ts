/** In ems, as `Flaps.svelte` lays them out: a flap with its gap, a group's extra gap, and a row. */
const FLAP = 0.86;
const GROUP_GAP = 0.3;
const ROW = 1.4;

/** A number is easier to take in on one line, so it wraps only once that gets small. */
const LARGEST = '96px';
const LARGEST_WRAPPED = 'max(28px, 9cqw)';
/** A group is broken across lines only when it would be smaller than this. */
const LARGEST_BROKEN = '20px';
/** Below this, the board scrolls. */
const SMALLEST = '14px';

const widthOf = (groups: readonly number[]) =>
  groups.reduce((sum, size) => sum + size * FLAP + GROUP_GAP, -GROUP_GAP);

/**
 * A CSS font size: the largest at which these groups fit their size container, with any number of
 * them to a row. `copies` is how many numbers lie under one another, row by row.
 */
export function fontSizeFor(groups: readonly number[], copies = 1): string {
  const fits = (width: number, rows: number, most: string) =>
    `min(100cqw / ${width.toFixed(2)}, 100cqh / ${(rows * copies * ROW).toFixed(2)}, ${most})`;

  const sizes = groups.map((_, index) => {
    const across = index + 1;
    const rows = Array.from({ length: Math.ceil(groups.length / across) }, (_, row) =>
      widthOf(groups.slice(row * across, (row + 1) * across)),
    );
    return fits(Math.max(...rows), rows.length, rows.length > 1 ? LARGEST_WRAPPED : LARGEST);
  });
  if (groups.length === 1) sizes.push(fits(Math.ceil(groups[0]! / 2) * FLAP, 2, LARGEST_BROKEN));
  return `max(${SMALLEST}, ${sizes.join(', ')})`;
}
