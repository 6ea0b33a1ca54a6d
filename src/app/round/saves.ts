// Beginning, loading and ending rounds in this tab's store.
import type { Game } from '../../engine/contract/game.ts';
import { advance } from '../../engine/replay.ts';
import type { Result, Round } from '../../storage/records.ts';
import { findGame } from '../shell/catalogue.ts';
import { now } from '../state/now.ts';
import { settings } from '../state/settings.svelte.ts';
import { store } from '../state/store.svelte.ts';
import { closeRound, dealKeyOf } from './ending.ts';
import { kindOf, placeOf } from './origins/index.ts';
import { restoreRound, type Restored } from './restore.ts';
import { newId } from './seed.ts';

/** All that it takes to begin a round. */
export interface Plan extends Pick<Round, 'game' | 'deal' | 'options' | 'origin' | 'practice'> {
  challenges?: Round['challenges'];
  /** Moves to take over from an earlier try, which make this one assisted. */
  actions?: readonly unknown[];
  /** The time that an earlier try has spent on this very deal, which the clock starts at. */
  spentMs?: number;
}

async function wasTried(game: Game, plan: Plan, variant: string): Promise<boolean> {
  const key = dealKeyOf(game, plan);
  if (!key || findGame(plan.game)!.modeOf(variant).fixed) return false;
  return store.rounds.wasTried(key);
}

/** A stop counts once, so any try after the first finished one is practice. */
const hasCounted = async (plan: Plan) =>
  Boolean(kindOf(plan.origin).onRide && (await store.results.firstAt(placeOf(plan))));

/** Throws `PlaceTaken` where another round is paused in this one's place. */
export async function beginRound(game: Game, plan: Plan): Promise<Restored> {
  const { deal, options, origin, challenges = [], actions, spentMs = 0 } = plan;
  const variant = game.variantOfDeal(deal);
  const repeat = actions !== undefined || (await wasTried(game, plan, variant));
  const practice = plan.practice ?? (repeat && (await hasCounted(plan)));
  const save = await store.rounds.begin({
    id: newId(),
    game: plan.game,
    rulesVersion: game.rulesVersion,
    ...{ deal, variant, options, origin, challenges },
    repeat,
    ...(practice && { practice }),
    openedAt: now().at,
  });
  // A timed game's result goes by its own clock, which starts with the round.
  const activeMs = findGame(plan.game)!.modeOf(variant).timed ? 0 : spentMs;
  if (activeMs) store.rounds.append(save, { action: null, activeMs });
  let state = game.rules.start(deal);
  for (const action of actions ?? []) {
    const next = advance(game.rules, state, action);
    if (next === null) break;
    state = next;
    store.rounds.append(save, { action, activeMs });
  }
  return { save, state };
}

export const loadRound = (game: Game, id: string): Promise<Restored | null> =>
  restoreRound(store, game, id);

export const endRound = (game: Game, restored: Restored): Result | null =>
  closeRound(store, game, restored, { name: settings.current.name, finishedAt: now().at });
