// Moving along a ride.
import type { Round } from '../../storage/records.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import { loadGame } from '../load.ts';
import { stopOf } from '../round/deals.ts';
import { store } from '../store.svelte.ts';
import { onwardPath, readRide } from './state.ts';

/** Passes a stop, and gives the path that the ride goes on at. A stop in play stays paused. */
export async function skipStop(game: string, date: string): Promise<string> {
  store.rides.skip(date, game);
  return onwardPath(await readRide(date));
}

/** Fetches a stop's game and deals it, so that it is ready when the player gets there. */
export async function prepareStop(entry: GameEntry, date: string): Promise<void> {
  try {
    const [game, deal] = await Promise.all([loadGame(entry), stopOf(entry, date)]);
    await game.prepare?.(deal);
  } catch {
    // Opening the stop tries again, and says what is wrong.
  }
}

export async function prepareStopAfter({ game }: Pick<Round, 'game'>, date: string): Promise<void> {
  const { stops } = await readRide(date);
  const after = stops.find((stop) => stop.game.id !== game && !stop.result && !stop.skipped);
  if (after) await prepareStop(after.game, date);
}
