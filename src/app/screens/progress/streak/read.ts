import { rideGames } from '../../../../engine/ride.ts';
import { streakOf, type Streak } from '../../../../engine/streak.ts';
import { playsOf, type Day } from '../../../../storage/results/days.ts';
import { readDays } from '../../../../storage/results/read-days.ts';
import { now } from '../../../state/now.ts';
import { settings } from '../../../state/settings.svelte.ts';
import { store } from '../../../state/store.svelte.ts';

export const streakFrom = (days: readonly Day[]): Streak =>
  streakOf(playsOf(days), settings.current.travel, now());

export const readStreak = async (): Promise<Streak> => streakFrom(await readDays(store));

/** The days whose ride reached its end: each stop finished or skipped, and at least one finished. */
export async function riddenOf(days: readonly Day[]): Promise<Day[]> {
  const skips = new Map((await store.rides.list()).map(({ date, skipped }) => [date, skipped]));
  return days.filter(
    ({ date, stops }) =>
      Object.keys(stops).length > 0 &&
      rideGames(date).every((id) => id in stops || skips.get(date)?.includes(id)),
  );
}

export const starsOn = ({ stops }: Day): number =>
  Object.values(stops).reduce((sum, stars) => sum + stars, 0);
