import { addDays, dateOf, type Moment } from './calendar.ts';
import { hash } from './hash.ts';

/** Which daily a round is, and when it was begun. */
export interface Daily extends Moment {
  date: string;
}

export const dailySeed = (game: string, date: string): number => hash(`${game}/${date}`);

/** A daily counts toward the streak when it was begun on its own date, whenever it was finished. */
const isOnTime = (daily: Daily): boolean => dateOf(daily) === daily.date;

/**
 * Whether no day was missed between two moments, by the calendar of either one's time zone.
 * A flight east can skip a local date altogether, and that is not a missed day.
 */
const follows = (earlier: Moment, later: Moment): boolean =>
  dateOf(later) <= addDays(dateOf(earlier), 1) ||
  [earlier.zone, later.zone].some(
    (zone) => dateOf({ at: later.at, zone }) <= addDays(dateOf({ at: earlier.at, zone }), 1),
  );

/** The run of days with a finished daily that reaches today or yesterday, latest first. */
export function streak(finished: readonly Daily[], now: Moment): string[] {
  // After a flight west, the latest day played can be ahead of the local date.
  const horizon = addDays(dateOf(now), 2);
  const days = new Map<string, Daily[]>();
  for (const daily of finished) {
    if (daily.date > horizon || !isOnTime(daily)) continue;
    days.set(daily.date, [...(days.get(daily.date) ?? []), daily]);
  }

  const run: string[] = [];
  let after: Moment[] = [now];
  for (const date of [...days.keys()].sort().reverse()) {
    const moments = days.get(date)!;
    if (!moments.some((earlier) => after.some((later) => follows(earlier, later)))) break;
    run.push(date);
    after = moments;
  }
  return run;
}
