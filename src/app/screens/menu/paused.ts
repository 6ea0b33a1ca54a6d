import type { Game } from '../../../engine/contract/game.ts';
import type { GameModule } from '../../../engine/contract/module.ts';
import type { Round } from '../../../storage/records.ts';
import { placeOf, playableRounds } from '../../round/origins/index.ts';
import { restore } from '../../round/restore.ts';
import { endRound, loadRound } from '../../round/saves.ts';
import { store } from '../../state/store.svelte.ts';

export interface Paused {
  /** A game's unfinished rounds, the one played last first. */
  rounds: Round[];
  /** The deal and position of that one, if it could be loaded. */
  deal?: unknown;
  state?: unknown;
}

/** Replays the round played last, so that a menu never offers to continue a damaged one. */
export async function readPaused(id: string, game: GameModule, withLooks = false): Promise<Paused> {
  const rounds = (await (withLooks ? store.rounds.list() : playableRounds(store))).filter(
    (round) => round.game === id,
  );
  for (; rounds[0]; rounds.shift()) {
    try {
      const restored = await loadRound(game, rounds[0].id);
      if (!restored) continue;
      const { deal } = restored.save.round;
      return { rounds, deal, state: restored.state };
    } catch {
      // It needs a newer version, or a download. It stays on offer, and opening it says which.
      break;
    }
  }
  return { rounds };
}

/** The look at a place, which makes way for another round unasked. */
export async function lookAt(place: string): Promise<Round | undefined> {
  const round = (await store.rounds.list()).find((one) => placeOf(one) === place);
  return round && (await store.rounds.isLook(round)) ? round : undefined;
}

export async function hasMovedIn(game: Game, { id }: Round): Promise<boolean> {
  return loadRound(game, id).then(
    (restored) => restored !== null && game.rules.hasMoved(restored.state),
    () => true,
  );
}

/** Ends a paused round that the player no longer wants, even one that a newer version saved. */
export async function discardRound(game: Game, { id }: Round): Promise<void> {
  const save = await store.rounds.load(id);
  if (!save) return;
  try {
    endRound(game, restore(game, save));
  } catch {
    store.rounds.end(save);
  }
}
