import { addDays } from '../../engine/calendar.ts';
import { weekdayOf } from '../../engine/ride.ts';

/** The seven dates of a date's week, from Monday. */
export const weekOf = (date: string): string[] =>
  Array.from({ length: 7 }, (_, day) => addDays(date, day - weekdayOf(date)));
