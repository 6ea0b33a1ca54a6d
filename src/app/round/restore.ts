// From what is stored to a state: migrating a save, checking it and replaying it.
import type { Game } from '../../engine/contract/game.ts';
import { read } from '../../engine/parse.ts';
import { Refusal } from '../../engine/refusal.ts';
import { advance } from '../../engine/replay.ts';
import type { Save } from '../../storage/records.ts';
import type { Store } from '../../storage/store.ts';
import { findGame } from '../shell/catalogue.ts';

export interface Restored {
  save: Save;
  state: unknown;
}

/** Not damage: a later version can read this round, so it must be left exactly as it is. */
export class NewerRules extends Refusal {
  constructor() {
    super('save.newer');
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
    throw new Refusal('save.badDeal');
  }
  save.round = { ...save.round, deal, rulesVersion };
  save.log = log;
}

/** A log that replays only so far. */
export class BadMove extends Refusal<'save.badMove' | 'save.againstRules'> {
  /** How many entries before it are sound. */
  readonly index: number;

  constructor(key: 'save.badMove' | 'save.againstRules', index: number) {
    super(key, { move: index + 1 });
    this.index = index;
  }
}

/** Migrates a save, and gives its deal, or null where that is damaged. Throws a `Refusal`. */
export function readDeal(game: Game, save: Save): unknown {
  if (save.round.rulesVersion > game.rulesVersion) throw new NewerRules();
  migrate(game, save);
  return read(game.dealSchema, save.round.deal);
}

/** As `restore`, but it yields after each move, so that a long log can be replayed in slices. */
export function* restoring(game: Game, save: Save): Generator<undefined, Restored> {
  const deal = readDeal(game, save);
  const { game: id, variant, challenges } = save.round;
  const required = findGame(id)?.facts ?? [];
  const lacksFacts = challenges.some(({ facts }) => required.some((fact) => !(fact in facts)));
  if (deal === null || game.variantOfDeal(deal) !== variant || lacksFacts) {
    throw new Refusal('save.badDeal');
  }
  let state = game.rules.start(deal);
  for (const [index, entry] of save.log.entries()) {
    const action = entry.action === null ? null : read(game.actionSchema, entry.action);
    if (action === null && entry.action !== null) throw new BadMove('save.badMove', index);
    state = advance(game.rules, state, action);
    if (state === null) throw new BadMove('save.againstRules', index);
    yield;
  }
  return { save, state };
}

/** Checks a save against its game's schemas and rules, and replays it. Throws a `Refusal`. */
export function restore(game: Game, save: Save): Restored {
  const steps = restoring(game, save);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/**
 * A paused round, replayed as far as its log is sound. Null when it has ended, or is damaged past
 * that and has been set aside.
 */
export async function restoreRound(store: Store, game: Game, id: string): Promise<Restored | null> {
  const save = await store.rounds.load(id);
  if (!save) return null;
  try {
    return restore(game, save);
  } catch (error) {
    if (error instanceof NewerRules) throw error;
    if (error instanceof BadMove) {
      await store.rounds.cutLog(save, error.index);
      return restore(game, save);
    }
    await store.rounds.reject(save);
    return null;
  }
}
