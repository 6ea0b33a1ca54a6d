// Where a ride stands, worked out from its results.
import { addDays, isDate } from '../../engine/calendar.ts';
import type { GameEntry } from '../../engine/contract/entry.ts';
import { starsOf, type Stars } from '../../engine/contract/mode.ts';
import { Refusal } from '../../engine/refusal.ts';
import { FIRST_RIDE, rideGames } from '../../engine/ride.ts';
import type { Result } from '../../storage/records.ts';
import type { Store } from '../../storage/store.ts';
import { formatDate } from '../parts/format.ts';
import { findGame } from '../shell/catalogue.ts';
import { today } from '../state/now.ts';

export interface Stop {
  game: GameEntry;
  /** Its board, or its ticket once it is finished. */
  path: string;
  /** The try that counts. */
  result: Result | null;
  /** Null until it is finished. */
  stars: Stars | null;
  /** Passed by, and not played since. */
  skipped: boolean;
}

/** A date's ride, or the first ride. */
export interface Stops {
  /** The screen that lists them, which becomes the ride's ticket. */
  path: string;
  stops: Stop[];
  /** The first stop that is neither finished nor skipped. There is none at the end of the ride. */
  next?: Stop;
  /** A stop has been finished or skipped. */
  begun: boolean;
  stars: number;
}

export interface Ride extends Stops {
  date: string;
}

export const hasDate = (ride: Stops): ride is Ride => 'date' in ride;

export const mostStarsOf = ({ stops }: Pick<Ride, 'stops'>): number => 3 * stops.length;

export const ridePath = (date: string): string => `ride/${date}`;

export const stopPath = (game: string, date: string): string => `${ridePath(date)}/${game}`;

/** Where the ride goes on: its next stop, or its ticket. */
export const onwardPath = ({ next, path }: Stops): string => next?.path ?? path;

/** The main action on a stop's ticket. The ride is read again on the way, since another tab may be on it. */
export const wayOn = (ride: Stops | undefined, read: () => Promise<Stops>) =>
  ({
    label: ride && !ride.next ? 'ticket.seeTicket' : 'ticket.nextStop',
    path: async () => onwardPath(await read()),
  }) as const;

export function stopOf(
  game: GameEntry,
  path: string,
  result: Result | null,
  skipped: boolean,
): Stop {
  const stars = result && (starsOf(game, result) ?? 0);
  return { game, path, result, stars, skipped: skipped && !result };
}

export const tally = (path: string, stops: Stop[]): Stops => ({
  path,
  stops,
  next: stops.find(({ result, skipped }) => !result && !skipped),
  begun: stops.some(({ result, skipped }) => result ?? skipped),
  stars: stops.reduce((sum, { stars }) => sum + (stars ?? 0), 0),
});

/** The first finished try at each stop is the one that counts. */
export async function readRide(store: Store, date: string): Promise<Ride> {
  const note = store.rides.get(date);
  const stops = await Promise.all(
    rideGames(date).map(async (id) => {
      const path = stopPath(id, date);
      const result = await store.results.firstAt(path);
      return stopOf(findGame(id)!, path, result, (await note).skipped.includes(id));
    }),
  );
  return { date, ...tally(ridePath(date), stops) };
}

/** The dates of the rides that Skip stop has just ended. A ride's ticket takes its own out. */
export const endedBySkip = new Set<string>();

/** Passes a stop, and gives the path that the ride goes on at. A stop in play stays paused. */
export async function skipStop(store: Store, game: string, date: string): Promise<string> {
  const before = await readRide(store, date);
  store.rides.skip(date, game);
  const after = await readRide(store, date);
  if (before.next && !after.next) endedBySkip.add(date);
  return onwardPath(after);
}

/** Throws a `Refusal` for a date that is none, or is before the first ride. */
export function rideDate(text: string): string {
  if (!isDate(text)) throw new Refusal('ride.badDate');
  if (text >= FIRST_RIDE) return text;
  throw new Refusal('ride.tooEarly', { date: formatDate(FIRST_RIDE, { dateStyle: 'long' }) });
}

/** A friend whose date is a day ahead can send tomorrow's ride, and then it is open. */
export async function checkRideIsOut(store: Store, date: string, sent = false): Promise<void> {
  if (date <= today()) return;
  const tomorrow = date === addDays(today(), 1);
  if (tomorrow && (sent || (await store.rides.get(date)).rivals.length)) return;
  throw new Refusal('ride.notOut');
}
