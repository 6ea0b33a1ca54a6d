import type { Game } from '../../engine/game.ts';
import { Refusal } from '../../engine/refusal.ts';
import { replay } from '../../engine/replay.ts';
import { read } from '../../engine/parse.ts';
import { type Save } from '../../storage/records.ts';
import { findGame } from '../catalogue.ts';

export interface Restored {
  save: Save;
  state: unknown;
}

/** Not damage: a later version can read this round, so it must be left exactly as it is. */
export class NewerRules extends Refusal {
  constructor() {
    super('play.save.newer');
  }
}

/** Brings a save from older rules up to date, in place. */
function migrate({ migrations = [], rulesVersion }: Game, save: Save) {
  for (const step of migrations.slice(save.round.rulesVersion - 1)) {
    save.round = { ...save.round, deal: step.deal(save.round.deal), rulesVersion };
    save.log = save.log.map(({ action, activeMs }) => ({
      action: action !== null && step.action ? step.action(action) : action,
      activeMs,
    }));
  }
}

/** Checks a save against its game's schemas and rules, and replays it. Throws a `Refusal`. */
export function restore(game: Game, save: Save): Restored {
  if (save.round.rulesVersion > game.rulesVersion) throw new NewerRules();
  migrate(game, save);
  const deal = read(game.dealSchema, save.round.deal);
  const { game: id, variant, challenges } = save.round;
  const needed = findGame(id)?.facts ?? [];
  const lacksFacts = challenges.some(({ facts }) => needed.some((fact) => !(fact in facts)));
  if (deal === null || game.variantOfDeal(deal) !== variant || lacksFacts) {
    throw new Refusal('play.save.badDeal');
  }
  const log = save.log.map((entry, index) => {
    if (entry.action === null) return entry;
    const action = read(game.actionSchema, entry.action);
    if (action === null) throw new Refusal('play.save.badMove', { move: index + 1 });
    return { action };
  });
  return { save, state: replay(game.rules, deal, log) };
}
