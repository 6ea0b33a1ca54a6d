// From what is stored to a state: migrating a save, checking it and replaying it.
import type { Game } from '../../engine/game.ts';
import { read } from '../../engine/parse.ts';
import { Refusal } from '../../engine/refusal.ts';
import { replay } from '../../engine/replay.ts';
import type { Save } from '../../storage/records.ts';
import type { Store } from '../../storage/store.ts';
import { findGame } from '../catalogue.ts';

export interface Restored {
  save: Save;
  state: unknown;
}

/** Not damage: a later version can read this round, so it must be left exactly as it is. */
export class NewerRules extends Refusal {
  constructor() {
    super('pages.save.newer');
  }
}

/** Brings a save from older rules up to date. It is changed in place, since the store knows it. */
function migrate({ migrations = [], rulesVersion }: Game, save: Save) {
  const steps = migrations.slice(save.round.rulesVersion - 1);
  if (!steps.length) return;
  let { deal } = save.round;
  let { log } = save;
  try {
    for (const step of steps) {
      deal = step.deal(deal);
      log = log.map(({ action, activeMs }) => ({
        action: action !== null && step.action ? step.action(action) : action,
        activeMs,
      }));
    }
  } catch {
    throw new Refusal('pages.save.badDeal');
  }
  save.round = { ...save.round, deal, rulesVersion };
  save.log = log;
}

/** Checks a save against its game's schemas and rules, and replays it. Throws a `Refusal`. */
export function restore(game: Game, save: Save): Restored {
  if (save.round.rulesVersion > game.rulesVersion) throw new NewerRules();
  migrate(game, save);
  const { game: id, variant, challenges } = save.round;
  const deal = read(game.dealSchema, save.round.deal);
  const required = findGame(id)?.facts ?? [];
  const lacksFacts = challenges.some(({ facts }) => required.some((fact) => !(fact in facts)));
  if (deal === null || game.variantOfDeal(deal) !== variant || lacksFacts) {
    throw new Refusal('pages.save.badDeal');
  }
  const log = save.log.map((entry, index) => {
    if (entry.action === null) return entry;
    const action = read(game.actionSchema, entry.action);
    if (action === null) throw new Refusal('pages.save.badMove', { move: index + 1 });
    return { action };
  });
  return { save, state: replay(game.rules, deal, log) };
}

/** A paused round, replayed. Null when it has ended, or is damaged and has been set aside. */
export async function restoreRound(store: Store, game: Game, id: string): Promise<Restored | null> {
  const save = await store.rounds.load(id);
  if (!save) return null;
  try {
    return restore(game, save);
  } catch (error) {
    if (error instanceof NewerRules) throw error;
    await store.rounds.reject(save);
    return null;
  }
}
