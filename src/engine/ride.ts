// What a date's ride is. Nothing here may change: rides are the same on every device, for good.
import { daysBetween } from './calendar.ts';
import { hash } from './hash.ts';

export const FIRST_RIDE = '2026-12-01';

/** Each version has its own games. A later way to make rides takes the next, from some date on. */
const VERSIONS = [
  { version: 1, from: FIRST_RIDE, games: ['flood', 'numbers', 'pairs', 'recall', 'bugs'] },
] as const;

const versionOn = (date: string) => VERSIONS.findLast(({ from }) => from <= date) ?? VERSIONS[0];

export const rideNumber = (date: string): number => daysBetween(FIRST_RIDE, date) + 1;

const A_MONDAY = '2026-11-30';

/** From 0 for Monday, which is the gentlest, to 6 for Sunday. */
export const weekdayOf = (date: string): number => ((daysBetween(A_MONDAY, date) % 7) + 7) % 7;

export const stopSeed = (game: string, date: string): number =>
  hash(`ride/${versionOn(date).version}/${date}/${game}`);

/** The ids of a date's games, in the order of its stops. */
export function rideGames(date: string): string[] {
  const { version, games } = versionOn(date);
  const placeOf = (game: string) => hash(`ride/${version}/${date}/order/${game}`);
  return games.toSorted((a, b) => placeOf(a) - placeOf(b));
}
