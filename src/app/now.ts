import { dateOf, type Moment } from '../engine/calendar.ts';

/** The wall clock. It dates things, and never times them. */
export function now(): Moment {
  const date = new Date();
  return { at: Math.max(0, date.getTime()), zone: -Math.round(date.getTimezoneOffset()) || 0 };
}

export const today = (): string => dateOf(now());
