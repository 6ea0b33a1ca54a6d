// One small row for each date with a finished stop or daily, so that a streak of any length is read
// without its results. Like the running totals, the rows can be made again at any time.
import { dateOf, type Moment } from '../../engine/calendar.ts';
import { starsOf } from '../../engine/mode.ts';
import { isDated } from '../../engine/origin.ts';
import type { Transaction } from '../database.ts';
import type { Result } from '../records.ts';
import { oldestFirst, type Ranking } from './ranking.ts';

export interface Day {
  date: string;
  /** When its results were begun on the date itself: the first and last in each time zone. */
  plays: Moment[];
  /** By game: the stars of the ride's stop, at its first finished try. */
  stops: Record<string, number>;
}

/** The first and last moment in each time zone. Those in between cannot change a streak. */
const extremes = (plays: Moment[]) =>
  plays.filter(({ at, zone }) => {
    const others = plays.filter((other) => other.zone === zone);
    return others.every((other) => other.at >= at) || others.every((other) => other.at <= at);
  });

export function daysOf(results: readonly Result[], ranking: Ranking): Day[] {
  const days = new Map<string, Day>();
  for (const result of oldestFirst(results)) {
    const { game, origin } = result;
    if (!isDated(origin)) continue;
    const { date, at, zone } = origin;
    const day = days.get(date) ?? { date, plays: [], stops: {} };
    days.set(date, day);
    const isNew = !day.plays.some((play) => play.at === at && play.zone === zone);
    if (dateOf(origin) === date && isNew) {
      day.plays = extremes([...day.plays, { at, zone }]);
    }
    const scoring = origin.kind === 'ride' && ranking.scoringOf(game);
    if (scoring) day.stops[game] ??= starsOf(scoring, result) ?? 0;
  }
  return [...days.values()];
}

/** Makes the row of a result's date again, once the result has been added or deleted. */
export async function updateDay(transaction: Transaction, ranking: Ranking, { origin }: Result) {
  if (!isDated(origin)) return;
  const records = await transaction.objectStore('results').index('date').getAll(origin.date);
  const [day] = daysOf(
    records.flatMap((record) => ranking.parse(record) ?? []),
    ranking,
  );
  const days = transaction.objectStore('days');
  await (day ? days.put(day) : days.delete(origin.date));
}
