// One small row for each date that was played, or whose ride was, so that a streak of any length is
// read without its results. Like the running totals, the rows can be made again at any time.
import { dateOf, type Moment } from '../../engine/calendar.ts';
import { starsOf } from '../../engine/contract/mode.ts';
import { isDated } from '../../engine/origin.ts';
import { playOf } from '../../engine/streak.ts';
import type { Transaction } from '../database.ts';
import type { Result } from '../records.ts';
import { oldestFirst } from './order.ts';
import type { Ranking } from './ranking.ts';

export interface Day {
  date: string;
  /** The plays of the results that count for it: the first and last in each time zone. */
  plays: Moment[];
  /** By game: the stars of the ride's stop, at its first finished try. */
  stops: Record<string, number>;
}

/** By date. */
export type Days = Map<string, Day>;

/** The moment at which a result counts for the streak. */
export const playOfResult = ({ origin, finishedAt, zone }: Result): Moment =>
  playOf({ at: finishedAt, zone }, isDated(origin) ? origin : undefined);

export const playsOf = (days: Iterable<Day>): Moment[] => [...days].flatMap(({ plays }) => plays);

function rowOf(days: Days, date: string): Day {
  if (!days.has(date)) days.set(date, { date, plays: [], stops: {} });
  return days.get(date)!;
}

/** Plays between the first and the last in a time zone cannot change a streak, and are dropped. */
export function addPlay(days: Days, play: Moment): void {
  const day = rowOf(days, dateOf(play));
  const { zone } = play;
  const times = [play, ...day.plays].flatMap((other) => (other.zone === zone ? other.at : []));
  const ends = [...new Set([Math.min(...times), Math.max(...times)])].map((at) => ({ at, zone }));
  day.plays = [...day.plays.filter((other) => other.zone !== zone), ...ends];
}

/** Results must come oldest first. */
export function addResult(days: Days, ranking: Ranking, result: Result): void {
  const { game, origin } = result;
  addPlay(days, playOfResult(result));
  const scoring = ranking.scoringOf(game);
  if (scoring && isDated(origin) && ranking.policyOf(origin).onRide) {
    rowOf(days, origin.date).stops[game] ??= starsOf(scoring, result) ?? 0;
  }
}

/** The dates whose rows a result is in. */
export function datesOf(result: Result): string[] {
  const { origin } = result;
  return [...new Set([dateOf(playOfResult(result)), ...(isDated(origin) ? [origin.date] : [])])];
}

/** A date's row, from the results that count for it or belong to it. */
export function dayFrom(ranking: Ranking, date: string, results: Result[]): Day | undefined {
  const days: Days = new Map();
  for (const result of oldestFirst(results)) addResult(days, ranking, result);
  return days.get(date);
}

/** Makes a result's rows again, once it has been added or deleted. */
export async function updateDays(transaction: Transaction, ranking: Ranking, result: Result) {
  const [results, days] = [transaction.objectStore('results'), transaction.objectStore('days')];
  for (const date of datesOf(result)) {
    const records = await Promise.all([
      results.index('day').getAll(date),
      results.index('date').getAll(date),
    ]);
    const sound = records.flat().flatMap((record) => ranking.parse(record) ?? []);
    const day = dayFrom(ranking, date, sound);
    await (day ? days.put(day) : days.delete(date));
  }
}
