// Dates are text such as 2027-01-31, and arithmetic on them is done in UTC, where every day is
// 24 hours long. Nothing here reads the clock.

export const DAY_MS = 86_400_000;

/** A date can still be played until this hour of the next morning. */
const CLOSING_HOUR = 4;

/** An instant, with the minutes that the local clock was ahead of UTC then. */
export interface Moment {
  at: number;
  zone: number;
}

/** The date that a wall calendar showed at a moment. */
export const dateOf = ({ at, zone }: Moment): string =>
  new Date(at + zone * 60_000).toISOString().slice(0, 10);

/** The earliest date that can still be played at a moment: yesterday in the small hours, else today. */
export const openDate = ({ at, zone }: Moment): string =>
  dateOf({ at: at - CLOSING_HOUR * 3_600_000, zone });

export const addDays = (date: string, days: number): string =>
  dateOf({ at: Date.parse(date) + days * DAY_MS, zone: 0 });

export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

export const isDate = (text: unknown): text is string =>
  typeof text === 'string' &&
  /^[12]\d{3}-\d\d-\d\d$/.test(text) &&
  !Number.isNaN(Date.parse(text)) &&
  addDays(text, 0) === text;
