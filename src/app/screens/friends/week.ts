// The week's table: the stars of the last seven days' rides.
import { addDays } from '../../../engine/calendar.ts';
import { isGuestId } from '../../../engine/rider.ts';
import type { Week } from '../../../storage/records.ts';
import type { Day } from '../../../storage/results/days.ts';
import type { Companion } from './companions.ts';

export const DAYS = 7;

export const daysUntil = (last: string): string[] =>
  Array.from({ length: DAYS }, (_, day) => addDays(last, day + 1 - DAYS));

const sum = (numbers: (number | undefined)[]) =>
  numbers.reduce<number>((total, more) => total + (more ?? 0), 0);

export function ownWeek(days: readonly Day[], until: string): Week {
  const dates = daysUntil(until);
  const ridden = days.filter(
    ({ date, stops }) => dates.includes(date) && Object.keys(stops).length,
  );
  return {
    until,
    stars: Object.fromEntries(ridden.map(({ date, stops }) => [date, sum(Object.values(stops))])),
  };
}

export const totalOfWeek = ({ stars }: Week): number => sum(Object.values(stars));

/** Sorts rows by their totals, and numbers them. Equal totals share a place. */
export function placed<Row extends { total: number }>(rows: Row[]): (Row & { place: number })[] {
  const sorted = rows.toSorted((a, b) => b.total - a.total);
  const placeOf = ({ total }: Row) => sorted.findIndex((row) => row.total === total) + 1;
  return sorted.map((row) => ({ ...row, place: placeOf(row) }));
}

/** The player's own row has no friend. A guest has no rides, and so no row. */
export function tableOf<One extends Companion>(own: Week, companions: readonly One[]) {
  const dates = daysUntil(own.until);
  function rowOf(week: Week | undefined, friend?: One) {
    const stars = dates.map((date) => week?.stars[date]);
    return { friend, stars, total: sum(stars) };
  }
  const riders = companions.filter(({ id }) => !isGuestId(id));
  return placed([rowOf(own), ...riders.map((friend) => rowOf(friend.week, friend))]);
}
