// Beginning, loading and ending rounds in this tab's store.
import type { Game } from '../../engine/game.ts';
import { advance } from '../../engine/replay.ts';
import type { Result, Round } from '../../storage/records.ts';
import { findGame } from '../catalogue.ts';
import { now } from '../now.ts';
import { settings } from '../settings.svelte.ts';
import { store } from '../store.svelte.ts';
import { closeRound, dealKeyOf } from './ending.ts';
import { restoreRound, type Restored } from './restore.ts';

/** All that it takes to begin a round. */
export interface Plan extends Pick<Round, 'game' | 'deal' | 'options' | 'origin'> {
  challenges?: Round['challenges'];
  /** Moves to take over from an earlier try, which make this one assisted. */
  actions?: readonly unknown[];
}

const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((word) => word.toString(36)).join('-');

async function wasTried(game: Game, plan: Plan, variant: string): Promise<boolean> {
  const key = dealKeyOf(game, plan);
  if (!key || findGame(plan.game)!.modeOf(variant).fixed) return false;
  return store.rounds.wasTried(key);
}

/** Throws `PlaceTaken` where another round is paused in this one's place. */
export async function beginRound(game: Game, plan: Plan): Promise<Restored> {
  const { deal, options, origin, challenges = [], actions } = plan;
  const variant = game.variantOfDeal(deal);
  const save = await store.rounds.begin({
    id: newId(),
    game: plan.game,
    rulesVersion: game.rulesVersion,
    ...{ deal, variant, options, origin, challenges },
    repeat: actions !== undefined || (await wasTried(game, plan, variant)),
    openedAt: now().at,
  });
  let state = game.rules.start(deal);
  for (const action of actions ?? []) {
    const next = advance(game.rules, state, action);
    if (next === null) break;
    state = next;
    store.rounds.append(save, { action, activeMs: 0 });
  }
  return { save, state };
}

export const loadRound = (game: Game, id: string): Promise<Restored | null> =>
  restoreRound(store, game, id);

export const endRound = (game: Game, restored: Restored): Result | null =>
  closeRound(store, game, restored, { name: settings.current.name, finishedAt: now().at });
