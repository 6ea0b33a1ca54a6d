// Where a ride stands, worked out from its results.
import { starsOf, type Stars } from '../../engine/mode.ts';
import { placeOf, type Placed } from '../../engine/origin.ts';
import { inRideOrder } from '../../engine/ride.ts';
import type { Result } from '../../storage/records.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import { catalogue } from '../catalogue.ts';

export interface Stop {
  game: GameEntry;
  /** Its board, or its ticket once it is finished. */
  path: string;
  /** The first finished try, which is the one that counts. */
  result: Result | null;
  /** Null until it is finished. */
  stars: Stars | null;
  /** Passed by, and not played since. */
  skipped: boolean;
}

export interface Ride {
  date: string;
  stops: Stop[];
  /** The first stop that is neither finished nor skipped. There is none at the end of the ride. */
  next?: Stop;
  /** A stop has been finished or skipped. */
  begun: boolean;
  stars: number;
}

export const MOST_RIDE_STARS = 3 * catalogue.length;

export const ridePath = (date: string): string => `ride/${date}`;

export const stopAt = (game: string, date: string): Placed => ({
  game,
  origin: { kind: 'ride', date, at: 0, zone: 0 },
});

/** `results` has each game's first finished try, in the catalogue's order. */
export function rideOf(date: string, results: (Result | null)[], skipped: string[]): Ride {
  const stops = inRideOrder(catalogue, date).map((game): Stop => {
    const result = results[catalogue.indexOf(game)] ?? null;
    return {
      game,
      path: placeOf(stopAt(game.id, date)),
      result,
      stars: result && (starsOf(game, result) ?? 0),
      skipped: !result && skipped.includes(game.id),
    };
  });
  return {
    date,
    stops,
    next: stops.find(({ result, skipped }) => !result && !skipped),
    begun: stops.some(({ result, skipped }) => result ?? skipped),
    stars: stops.reduce((sum, { stars }) => sum + (stars ?? 0), 0),
  };
}

/** Where the ride goes on: its next stop, or its ticket. */
export const onwardPath = ({ next, date }: Ride): string => next?.path ?? ridePath(date);
