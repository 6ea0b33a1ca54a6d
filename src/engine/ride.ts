// What a date's ride is. Nothing here may change: rides are the same on every device, for good.
import { daysBetween } from './calendar.ts';
import { hash } from './hash.ts';

export const FIRST_RIDE = '2026-12-01';

/** A later way to make rides would take the next version, from some date on. */
const VERSION = 1;

export const rideNumber = (date: string): number => daysBetween(FIRST_RIDE, date) + 1;

const A_MONDAY = '2026-11-30';

/** From 0 for Monday, which is the gentlest, to 6 for Sunday. */
export const weekdayOf = (date: string): number => ((daysBetween(A_MONDAY, date) % 7) + 7) % 7;

export const stopSeed = (game: string, date: string): number =>
  hash(`ride/${VERSION}/${date}/${game}`);

/** The games in the order of a date's stops. */
export function inRideOrder<Game extends { id: string }>(games: readonly Game[], date: string) {
  const placeOf = ({ id }: Game) => hash(`ride/${VERSION}/${date}/order/${id}`);
  return games.toSorted((a, b) => placeOf(a) - placeOf(b));
}
