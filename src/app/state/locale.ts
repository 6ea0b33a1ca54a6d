// How dates are written and weeks are laid out, by the app's language and the player's region.
import { followLanguage } from '../../messages/t.ts';

/** A browser's tag can be one that `Intl` refuses, such as `en-US@posix`, so only these are read of it. */
const languageOf = (tag = ''): string => /^[a-z]{2,3}(?![a-z])/i.exec(tag)?.[0] ?? 'en';
export const regionOf = (tag = ''): string | undefined =>
  /^[a-z]+(?:[-_][a-z]{4})?[-_]([a-z]{2}|\d{3})(?![a-z\d])/i.exec(tag)?.[1];

/** The app's language, with the region that the browser has for it. */
export function locale(): string {
  followLanguage();
  const { lang } = document.documentElement;
  const region = regionOf(navigator.languages.find((tag) => tag.split(/[-_]/)[0] === lang));
  // Left to itself, a region such as Taiwan would bring the other script.
  return [lang, lang === 'zh' && 'Hans', region].filter(Boolean).join('-');
}

/** Rides and dailies go by the Gregorian calendar, and their digits are those of the boards. */
export const dateText = (date: Date, parts: Intl.DateTimeFormatOptions): string =>
  date.toLocaleDateString(locale(), { ...parts, calendar: 'gregory', numberingSystem: 'latn' });

/** Days count from 1 for Monday. */
type WeekInfo = { firstDay: number; weekend: number[] };
/** Browsers have had this under two names, and some have it under neither. */
type Weeks = Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo };

/** The week of the player's region, with Monday as 0. `tag` decides where the browser names none. */
export function regionalWeek(tag = locale()): WeekInfo {
  const region = regionOf(navigator.language) ?? regionOf(tag);
  const weeks: Weeks = new Intl.Locale(languageOf(tag), { region });
  const { firstDay = 1, weekend = [6, 7] } = weeks.getWeekInfo?.() ?? weeks.weekInfo ?? {};
  return { firstDay: firstDay - 1, weekend: weekend.map((day) => day - 1) };
}
