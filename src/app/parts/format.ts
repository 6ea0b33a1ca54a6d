import { dateText } from '../state/locale.ts';

/** 0:07, 12:30 or 1:02:03. */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (part: number) => String(part % 60).padStart(2, '0');
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${start}:${two(seconds)}`;
}

/** The local day of an instant. */
export const formatDay = (at: number): string => dateText(new Date(at), { dateStyle: 'medium' });

/** A calendar date such as 2027-01-31, which is the same day in every time zone. */
export const formatDate = (
  date: string,
  parts: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'short' },
): string => dateText(new Date(date), { ...parts, timeZone: 'UTC' });
