import type { Game } from '../../engine/game.ts';
import type { Round } from '../../storage/records.ts';
import { restore } from '../round/restore.ts';
import { endRound, loadRound } from '../round/saves.ts';
import { store } from '../store.svelte.ts';

/**
 * A game's unfinished rounds, the one played last first. That one is checked, so that a menu never
 * offers to continue a damaged round.
 */
export async function pausedRounds(id: string, game: Game): Promise<Round[]> {
  const rounds = (await store.rounds.list()).filter((round) => round.game === id);
  // A newer version's round stays on offer: opening it explains why it cannot be played.
  while (rounds[0] && !(await loadRound(game, rounds[0].id).catch(() => true))) rounds.shift();
  return rounds;
}

export async function hasMovedIn(game: Game, { id }: Round): Promise<boolean> {
  return loadRound(game, id).then(
    (restored) => restored !== null && game.rules.hasMoved(restored.state),
    () => true,
  );
}

/** Ends a paused round that the player no longer wants, a newer version's too. */
export async function discardRound(game: Game, { id }: Round): Promise<void> {
  const save = await store.rounds.load(id);
  if (!save) return;
  try {
    endRound(game, restore(game, save));
  } catch {
    store.rounds.end(save);
  }
}
