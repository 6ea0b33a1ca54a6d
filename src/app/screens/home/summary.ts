// What Home shows. Every read is by index, so none slows down as results pile up.
import { addDays, openDate } from '../../../engine/calendar.ts';
import type { GameEntry } from '../../../engine/contract/entry.ts';
import type { Rating } from '../../../engine/rating.ts';
import { FIRST_RIDE } from '../../../engine/ride.ts';
import type { Friend, Result, Round } from '../../../storage/records.ts';
import type { Day } from '../../../storage/results/days.ts';
import { readDays } from '../../../storage/results/read-days.ts';
import { isOver, readTrip, type Trip } from '../../round/express/trip.ts';
import { isOnFirstRide, readFirstRide } from '../../round/origins/first-ride.ts';
import { isWaiting } from '../../round/origins/index.ts';
import { readRide, type Ride, type Stops } from '../../round/ride.ts';
import { app } from '../../round/surroundings.ts';
import { catalogue, findGame } from '../../shell/catalogue.ts';
import { now } from '../../state/now.ts';
import { store } from '../../state/store.svelte.ts';
import { companionsOf } from '../friends/companions.ts';
import { ownWeek, tableOf } from '../friends/week.ts';
import { readProgress, type LineProgress } from '../line/read.ts';
import type { Painting } from '../progress/postcards/painting.ts';

export interface GameSummary {
  game: GameEntry;
  /** Its unfinished round that was played last. */
  paused?: Round;
  /** Left out where it is assisted, since the card has no room to say so. */
  best?: Result;
  line: LineProgress;
  rating: Rating;
  /** It has never been played. */
  untried: boolean;
}

export interface Summary {
  /** For a newcomer, until it has ended. */
  firstRide?: Stops;
  ride: Ride;
  /** Yesterday's ride, if it was begun and not finished, or can still save the day for the streak. */
  leftOver?: Ride & { stillCounts: boolean };
  /** The trip under way. */
  trip?: Trip;
  /** Unfinished rounds, the one played last first. */
  rounds: Round[];
  /** In the catalogue's order. */
  games: GameSummary[];
  /** Counted after the rest, since a long one takes longer to read. */
  streak?: number;
  days?: Day[];
  album?: Painting[];
  /** In the week's table, once there is a friend in it. */
  standing?: { place: number; of: number };
}

/** The best result in the mode that was played last, or else in any mode. */
async function bestOf(game: string, variant: string | undefined) {
  const [best] = await store.results.top(game, variant, 1);
  return best ?? (await store.results.top(game, undefined, 1))[0];
}

/** Whether a date has not counted for the streak and still can, for someone who played before it. */
async function canStillCount(date: string): Promise<boolean> {
  if (date < openDate(now()) || date < FIRST_RIDE) return false;
  const played = (await readDays(store)).filter(({ plays }) => plays.length);
  return played.some((day) => day.date < date) && !played.some((day) => day.date === date);
}

/** Whoever has this many results is no newcomer, even if they are all tries at the first ride. */
const NEWCOMER_RESULTS = 20;

/** The first ride, while it has a stop to go and the player has no result from anywhere else. */
async function firstRideOnOffer(): Promise<Stops | undefined> {
  const some = await store.results.select(
    (db) => db.getAll('results', null, NEWCOMER_RESULTS),
    () => true,
  );
  if (some.length >= NEWCOMER_RESULTS || !some.every(isOnFirstRide)) return undefined;
  const ride = await readFirstRide(app);
  return ride.next && ride;
}

export async function summarise(
  date: string,
  lastVariants: Record<string, string>,
): Promise<Summary> {
  const [rounds, firstRide, trip, ride, before, wanted, bests, lines, standings] =
    await Promise.all([
      store.rounds.paused(),
      firstRideOnOffer(),
      readTrip(app),
      readRide(store, date),
      readRide(store, addDays(date, -1)),
      canStillCount(addDays(date, -1)),
      Promise.all(catalogue.map(({ id }) => bestOf(id, lastVariants[id]))),
      Promise.all(catalogue.map(readProgress)),
      Promise.all(catalogue.map(({ id }) => store.attempts.standing(id))),
    ]);
  const games = catalogue.map((game, index) => {
    const [best, line] = [bests[index], lines[index]!];
    const paused = rounds.find((round) => round.game === game.id && !isWaiting(round));
    const untried = !(lastVariants[game.id] ?? paused ?? best ?? line.improvedAt);
    const { rating } = standings[index]!;
    return { game, paused, best: best?.assisted ? undefined : best, line, rating, untried };
  });
  const stillCounts = before.date >= openDate(now());
  return {
    firstRide,
    ride,
    leftOver: (before.begun || wanted) && before.next ? { ...before, stillCounts } : undefined,
    trip: trip && !trip.ended && !isOver(trip) ? trip : undefined,
    rounds: rounds.filter(({ game }) => findGame(game)),
    games,
  };
}

export function standingOf(days: Day[], all: readonly Friend[], date: string): Summary['standing'] {
  const table = tableOf(ownWeek(days, date), companionsOf(all));
  const { place } = table.find(({ friend }) => !friend)!;
  return table.length > 1 ? { place, of: table.length } : undefined;
}
