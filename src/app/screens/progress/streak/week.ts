import { addDays } from '../../../../engine/calendar.ts';
import { weekdayOf } from '../../../../engine/ride.ts';
import { regionalWeek } from '../../../state/locale.ts';

/** How far a date is into its week, which starts on the day that is usual in the player's region. */
export const placeInWeek = (date: string): number =>
  (weekdayOf(date) - regionalWeek().firstDay + 7) % 7;

export const weekOf = (date: string): string[] =>
  Array.from({ length: 7 }, (_, day) => addDays(date, day - placeInWeek(date)));
