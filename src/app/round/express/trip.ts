// A trip: a few minutes of Express, across games. Where it stands follows from its puzzles' attempts.
import type { GameEntry } from '../../../engine/contract/entry.ts';
import { hash } from '../../../engine/hash.ts';
import type { TripSoFar } from '../../../engine/origin.ts';
import { seeded, shuffled } from '../../../engine/random.ts';
import type { Rated } from '../../../storage/results/ratings.ts';
import type { Settings } from '../../../storage/settings.ts';
import { catalogue } from '../../shell/catalogue.ts';
import { loadBoard } from '../../shell/load-game.ts';
import type { AppState } from '../origins/kind.ts';
import { nextPuzzle } from './puzzle.ts';

export const TRIP_PATH = 'express';
export const TRIP_TICKET_PATH = 'express/ticket';

/** What reading a puzzle's ticket is taken to cost. */
const TICKET_MS = 6000;
const SHORTEST_PUZZLE_MS = 30_000;

export interface Trip extends TripSoFar {
  /** In the order in which they take turns. */
  games: GameEntry[];
  attempts: Rated[];
  /** Its ticket has been shown. */
  ended: boolean;
}

/** The games that a choice lets in. With none ticked yet, that is all of them. */
export const gamesOf = ({ leftOut, standing }: Settings['tripChoice']): GameEntry[] =>
  catalogue.filter(
    ({ id, express }) => !leftOut.includes(id) && !(standing && express.againstClock),
  );

export const afterPuzzle = <Before extends TripSoFar>(trip: Before, ms: number): Before => ({
  ...trip,
  usedMs: trip.usedMs + ms + TICKET_MS,
  puzzles: trip.puzzles + 1,
});

export const msLeft = ({ minutes, usedMs }: TripSoFar): number => minutes * 60_000 - usedMs;

/** It ends when less than half of one more puzzle would fit, going by those played so far. */
export const isOver = (trip: TripSoFar): boolean =>
  trip.puzzles > 0 && msLeft(trip) < Math.max(SHORTEST_PUZZLE_MS, trip.usedMs / trip.puzzles / 2);

/** How far the train has come, from 0 to 1. */
export const distanceOf = (trip: TripSoFar): number =>
  isOver(trip) ? 1 : trip.usedMs / (trip.minutes * 60_000);

/** The latest trip, or null before the first. */
export async function readTrip({ store, settings }: AppState): Promise<Trip | null> {
  // No read answers before the settings are here.
  await store.attempts.ofTrip('');
  const { id, minutes, ended, games: ids } = settings.current.trip;
  const chosen = catalogue.filter((entry) => ids.includes(entry.id));
  if (!id || !chosen.length) return null;
  const attempts = await store.attempts.ofTrip(id);
  const games = shuffled(chosen, seeded(hash(id)));
  const start: Trip = { id, minutes, ended, usedMs: 0, puzzles: 0, games, attempts };
  return attempts.reduce((trip, { ms }) => afterPuzzle(trip, ms), start);
}

/** The next game in turn whose puzzle fits the time that is left, or else the one with the shortest. */
export async function nextGameOf(trip: Trip, app: AppState): Promise<GameEntry> {
  const turn = trip.games.findIndex(({ id }) => id === trip.attempts.at(-1)?.game) + 1;
  const tooLong: { entry: GameEntry; seconds: number }[] = [];
  for (const entry of [...trip.games.slice(turn), ...trip.games.slice(0, turn)]) {
    const { seconds } = await nextPuzzle({ ...app, entry, game: await loadBoard(entry) });
    if (seconds * 1000 <= msLeft(trip)) return entry;
    tooLong.push({ entry, seconds });
  }
  return tooLong.sort((a, b) => a.seconds - b.seconds)[0]!.entry;
}
