import { catalogue } from '../catalogue.ts';
import { unridden } from '../line/progress.ts';
import { rideOf } from '../ride/ride.ts';
import type { Summary } from './summary.ts';

/** What `summarise` would read from an empty store, without the code that reads one. */
export const blankSummary = (date: string): Summary => ({
  ride: rideOf(date, [], []),
  rounds: [],
  games: catalogue.map((game) => ({
    game,
    line: { ...unridden(game.line), improvedAt: 0 },
    untried: true,
  })),
  streak: 0,
});
