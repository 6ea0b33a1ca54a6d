import { findGame } from '../../src/app/shell/catalogue.ts';
import { rideGames } from '../../src/engine/ride.ts';
import { players } from '../e2e/players/index.ts';

/** A Monday, whose ride is the plainest. */
export const MONDAY = '2027-01-04';

/** The players of a date's games, in the order of its stops. */
export const ridersOn = (date: string) =>
  rideGames(date)
    .map(findGame)
    .map(({ id }) => players.find((player) => player.id === id));
