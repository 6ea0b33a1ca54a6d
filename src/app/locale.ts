// How dates are written and weeks are laid out, by the app's language and the player's region.
import { followLanguage } from '../messages/t.ts';

/** The app's language, with the region that the browser has for it. */
export function locale(): string {
  followLanguage();
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => tag.split('-')[0] === lang) ?? lang;
}

/** Rides and dailies go by the Gregorian calendar, and their digits are those of the boards. */
export const dateText = (date: Date, parts: Intl.DateTimeFormatOptions): string =>
  date.toLocaleDateString(locale(), { ...parts, calendar: 'gregory', numberingSystem: 'latn' });
