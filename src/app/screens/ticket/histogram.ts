import type { Spread } from '../../../storage/results/queries.ts';

const LEAST_BARS = 3;
const MOST_BARS = 5;

export interface Bar {
  /** The lowest figure that it counts, or null for the results that have none: the losses. */
  from: number | null;
  count: number;
  holdsThis: boolean;
}

/** A few bars of equal width over a mode's results. `own` is the figure of the one on the ticket. */
export function barsOf({ figures, unranked }: Spread, own: number | null): Bar[] {
  const lowest = figures[0]?.figure ?? 0;
  const span = figures.length ? Math.max(LEAST_BARS, figures.at(-1)!.figure - lowest + 1) : 0;
  const width = Math.max(1, Math.ceil(span / MOST_BARS));
  const barOf = (figure: number) => Math.floor((figure - lowest) / width);

  const bars: Bar[] = Array.from({ length: Math.ceil(span / width) }, (_, index) => ({
    from: lowest + index * width,
    count: 0,
    holdsThis: own !== null && barOf(own) === index,
  }));
  for (const { figure, count } of figures) bars[barOf(figure)]!.count += count;
  if (unranked) bars.push({ from: null, count: unranked, holdsThis: own === null });
  return bars;
}
