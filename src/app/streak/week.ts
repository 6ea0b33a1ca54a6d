import { addDays } from '../../engine/calendar.ts';
import { weekdayOf } from '../../engine/ride.ts';
import { locale } from '../locale.ts';

type WeekInfo = { firstDay: number };
/** Browsers have had this under two names, and some have it under neither. */
type Weeks = Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo };

/** How far a date is into its week, which starts on the day that is usual in the player's region. */
export function placeInWeek(date: string): number {
  const { region } = new Intl.Locale(navigator.language);
  const weeks: Weeks = new Intl.Locale(locale(), { region });
  // From 1 for Monday.
  const { firstDay = 1 } = weeks.getWeekInfo?.() ?? weeks.weekInfo ?? {};
  return (weekdayOf(date) - (firstDay - 1) + 7) % 7;
}

export const weekOf = (date: string): string[] =>
  Array.from({ length: 7 }, (_, day) => addDays(date, day - placeInWeek(date)));
