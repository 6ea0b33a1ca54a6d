// Reads what a board's route asks for, and refuses a route that is broken.
import { addDays, isDate } from '../../engine/calendar.ts';
import type { Origin } from '../../engine/origin.ts';
import { Refusal } from '../../engine/refusal.ts';
import { FIRST_RIDE } from '../../engine/ride.ts';
import { stationCount, type GameEntry } from '../../ui/game-module.ts';
import { formatDate } from '../format.ts';
import { readDealText } from '../links/read.ts';
import { now, today } from '../now.ts';
import type { Target } from '../routes.ts';
import { store } from '../store.svelte.ts';

export const dailyOf = (date: string): Origin => ({ kind: 'daily', date, ...now() });

/** Throws a `Refusal` for a date that is none, or is before the first ride. */
export function rideDate(text: string): string {
  if (!isDate(text)) throw new Refusal('pages.ride.badDate');
  if (text < FIRST_RIDE)
    throw new Refusal('pages.ride.tooEarly', {
      date: formatDate(FIRST_RIDE, { dateStyle: 'long' }),
    });
  return text;
}

/** A friend whose date is a day ahead can send tomorrow's ride, and then it is open. */
export async function checkRideIsOut(date: string, sent = false): Promise<void> {
  if (date <= today()) return;
  const tomorrow = date === addDays(today(), 1);
  if (tomorrow && (sent || (await store.rides.get(date)).rivals.length)) return;
  throw new Refusal('pages.ride.notOut');
}

export function originOf(entry: GameEntry, target: Target): Origin {
  switch (target.kind) {
    case 'own':
      return { kind: 'free' };
    case 'daily':
      if (target.date === undefined) return dailyOf(today());
      if (!isDate(target.date)) throw new Refusal('pages.daily.badDate');
      return dailyOf(target.date);
    case 'stop':
      return { kind: 'ride', date: rideDate(target.date), ...now() };
    case 'link':
      return { kind: 'link', text: readDealText(target) };
    case 'station': {
      const last = stationCount(entry.line);
      const number = /^\d+$/.test(target.number) ? Number(target.number) : 0;
      if (number < 1 || number > last) throw new Refusal('pages.station.missing', { last });
      return { kind: 'station', number };
    }
  }
}
