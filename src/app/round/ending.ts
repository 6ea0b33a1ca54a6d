import type { Game } from '../../engine/contract/game.ts';
import { hash } from '../../engine/hash.ts';
import { writeLog } from '../../engine/log-text.ts';
import {
  MOST_LOG_TEXT,
  type Result,
  type Round,
  type Save,
  type Score,
} from '../../storage/records.ts';
import { finishRound } from '../../storage/results/finish.ts';
import type { Store } from '../../storage/store.ts';
import { placeOf, kindOf } from './origins/index.ts';
import type { Restored } from './restore.ts';

/** The link text of a round's deal, or null where there is none that holds it. */
export function linkTextOf({ dealer }: Game, { origin, deal }: Pick<Round, 'origin' | 'deal'>) {
  const version = kindOf(origin).linkVersion?.(origin);
  return version === 1 ? dealer.toLink(deal) : version ? dealer.toPuzzleLink(deal) : null;
}

/**
 * A short stand-in for a deal, by which another try at it is known. Undefined where the origin
 * allows any number of tries.
 */
export function dealKeyOf(game: Game, round: Pick<Round, 'game' | 'origin' | 'deal'>) {
  const { secondTry, linkVersion } = kindOf(round.origin);
  if (secondTry === 'free') return undefined;
  if (!linkVersion) return placeOf(round);
  const text = linkTextOf(game, round);
  if (text === null) return undefined;
  return `${round.game}/${hash(text).toString(36)}-${hash(`${text}/`).toString(36)}`;
}

export const activeMsOf = (save: Save): number => save.log.at(-1)?.activeMs ?? 0;

/** A guest's score is stored first, so a round that is cut off between the two writes loses nothing. */
async function standBeside(store: Store, save: Save, of: string, score: Score) {
  const owners = await store.results.get(of);
  if (owners) store.results.addChallenges(owners, [score]);
  store.rounds.end(save);
}

/**
 * Ends a round for good. One that was played to its end gets a result; any other gets none. A guest's
 * is not stored as a result, and has the id of the one that it stands beside.
 */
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
  const assisted = outcome.assisted || repeat;
  const activeMs = game.clockMs?.(state) ?? activeMsOf(save);
  const result = {
    ...outcome,
    ...{ id, game: save.round.game, variant, origin, challenges, rulesVersion, deal, options },
    ...(dealKey && { dealKey }),
    ...(save.round.practice && { practice: true as const }),
    // A match has its players' names already.
    name: outcome.players ? '' : name,
    ...{ assisted, activeMs, finishedAt },
  };
  const guest = kindOf(origin).guest?.(origin);
  if (!guest) return finishRound(store, save, result);

  const log = writeLog(game, deal, save.log);
  const { verdict, facts } = outcome;
  void standBeside(store, save, guest.of, {
    ...{ name: guest.name, guest: true, verdict, facts, assisted, activeMs },
    ...(log.length <= MOST_LOG_TEXT && { log }),
  });
  return { ...result, id: guest.of, zone: 0, order: 0 };
}
