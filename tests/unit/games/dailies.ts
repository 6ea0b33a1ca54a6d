import { addDays } from '../../../src/engine/calendar.ts';
import { dailySeed } from '../../../src/engine/daily.ts';

/** The seeds of a game's dailies, for each day of 2027. */
export const yearOfSeeds = (game: string) =>
  Array.from({ length: 365 }, (_, day) => dailySeed(game, addDays('2027-01-01', day)));
