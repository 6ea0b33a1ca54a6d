import type { Game } from '../../engine/game.ts';
import { hash } from '../../engine/hash.ts';
import { placeOf, policyOf } from '../../engine/origin.ts';
import type { Result, Round, Save } from '../../storage/records.ts';
import { finishRound } from '../../storage/results/finish.ts';
import type { Store } from '../../storage/store.ts';
import type { Restored } from './restore.ts';

/**
 * A short stand-in for a deal, by which another try at it is known. Undefined where the origin
 * allows any number of tries.
 */
export function dealKeyOf(game: Game, round: Pick<Round, 'game' | 'origin' | 'deal'>) {
  const { secondTry, linkable } = policyOf(round.origin);
  if (secondTry === 'free') return undefined;
  if (!linkable) return placeOf(round);
  const text = game.dealer.toLink(round.deal);
  return `${round.game}/${hash(text).toString(36)}-${hash(`${text}/`).toString(36)}`;
}

export const activeMsOf = (save: Save): number => save.log.at(-1)?.activeMs ?? 0;

/** Ends a round for good. One that was played to its end gets a result; any other gets none. */
export function closeRound(
  store: Store,
  game: Game,
  { save, state }: Restored,
  { name, finishedAt }: Pick<Result, 'name' | 'finishedAt'>,
): Result | null {
  const outcome = game.rules.outcome(state);
  if (!outcome) {
    store.rounds.end(save);
    return null;
  }
  const { id, variant, origin, challenges, rulesVersion, deal, options, repeat } = save.round;
  const dealKey = dealKeyOf(game, save.round);
  const result: Result = {
    ...outcome,
    ...{ id, game: save.round.game, variant, origin, challenges, rulesVersion, deal, options },
    ...(dealKey && { dealKey }),
    // A match has its players' names already.
    name: outcome.players ? '' : name,
    assisted: outcome.assisted || repeat,
    activeMs: game.clockMs?.(state) ?? activeMsOf(save),
    finishedAt,
  };
  finishRound(store, save, result);
  return result;
}
