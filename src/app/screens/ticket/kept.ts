// What can still be shown of a stored result.
import type { GameEntry } from '../../../engine/contract/entry.ts';
import type { GameModule } from '../../../engine/contract/module.ts';
import { isDated } from '../../../engine/origin.ts';
import { actionsOf, type Entry } from '../../../engine/replay.ts';
import type { Result } from '../../../storage/records.ts';
import { logOf } from '../../../storage/results/queries.ts';
import { kindOf } from '../../round/origins/index.ts';
import { restore } from '../../round/restore.ts';
import { app } from '../../round/surroundings.ts';
import { store } from '../../state/store.svelte.ts';

/** A finished round's last state, and the actions that led to it. */
export interface Played {
  state: unknown;
  actions: readonly unknown[];
  log: readonly Entry[];
}

export interface Kept {
  /** With its deal migrated to the present rules, or with none where that is unknown or cannot be read. */
  result: Result;
  /** Null where the log is no longer kept. */
  played: Played | null;
}

export async function readKept(entry: GameEntry, game: GameModule, stored: Result): Promise<Kept> {
  const { deal, rulesVersion, ...facts } = stored;
  if (deal === undefined || rulesVersion === undefined) {
    // Release 1 kept no deal, but a daily's follows from its date.
    const known =
      isDated(facts.origin) &&
      (await kindOf(facts.origin)
        .deal?.(facts.origin, { ...app, entry, game })
        .catch(() => {}));
    return { result: known ? { ...facts, deal: known.deal } : facts, played: null };
  }

  const round = { options: {}, ...facts, deal, rulesVersion, repeat: false, openedAt: 0 };
  // A log that no longer replays costs only the Review, so the deal is then tried alone.
  for (const log of [(await logOf(store, stored)) ?? [], []]) {
    try {
      const { save, state } = restore(game, { round, log });
      const actions = actionsOf(save.log);
      return {
        result: { ...facts, deal: save.round.deal, rulesVersion: game.rulesVersion },
        played: game.rules.outcome(state) && { state, actions, log: save.log },
      };
    } catch {
      continue;
    }
  }
  return { result: facts, played: null };
}
