import { streakOf, type Streak } from '../../engine/streak.ts';
import type { Day } from '../../storage/results/days.ts';
import { readDays } from '../../storage/results/read-days.ts';
import { catalogue } from '../catalogue.ts';
import { now } from '../now.ts';
import { settings } from '../settings.svelte.ts';
import { store } from '../store.svelte.ts';

export const streakFrom = (days: readonly Day[]): Streak =>
  streakOf(
    days.flatMap(({ plays }) => plays),
    settings.current.travel,
    now(),
  );

export const readStreak = async (): Promise<Streak> => streakFrom(await readDays(store));

/** The days whose ride reached its end: each stop finished or skipped, and at least one finished. */
export async function riddenOf(days: readonly Day[]): Promise<Day[]> {
  const skips = new Map((await store.rides.list()).map(({ date, skipped }) => [date, skipped]));
  return days.filter(
    ({ date, stops }) =>
      Object.keys(stops).length > 0 &&
      catalogue.every(({ id }) => id in stops || skips.get(date)?.includes(id)),
  );
}

export const starsOn = ({ stops }: Day): number =>
  Object.values(stops).reduce((sum, stars) => sum + stars, 0);
