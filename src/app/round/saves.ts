// Beginning, checking and ending saved rounds: what the menu, the board and the importer share.
import { completeOptions, type Game } from '../../engine/game.ts';
import { hash } from '../../engine/hash.ts';
import { isFree } from '../../engine/origin.ts';
import type { Result, Round, Save } from '../../storage/records.ts';
import { findGame } from '../catalogue.ts';
import { now } from '../now.ts';
import { store } from '../store.svelte.ts';
import { NewerRules, restore, type Restored } from './restore.ts';

const randomWords = (count: number) => [...crypto.getRandomValues(new Uint32Array(count))];

/** A short stand-in for a deal, by which a second try at it is known. */
export function dealKey(id: string, game: Game, deal: unknown): string {
  const text = game.dealer.toLink(deal);
  return `${id}/${hash(text).toString(36)}-${hash(`${text}/`).toString(36)}`;
}

/** A stored round's options may be ones that no dealer could satisfy. */
export const dealAfresh = async (
  game: Game,
  options: Round['options'],
  previous?: { deal: unknown; finished: boolean },
) => game.dealer.deal(completeOptions(game, options), randomWords(1)[0]!, previous);

export type Plan = Pick<Round, 'game' | 'deal' | 'options' | 'origin' | 'challenges'>;

export async function beginRound(game: Game, plan: Plan): Promise<Restored> {
  const { deal, options, origin, challenges } = plan;
  const repeat =
    !findGame(plan.game)!.modeOf(game.variantOfDeal(deal)).fixed &&
    (await store.rounds.wasTried(dealKey(plan.game, game, deal)));
  const save = await store.rounds.begin({
    id: randomWords(3)
      .map((word) => word.toString(36))
      .join('-'),
    game: plan.game,
    rulesVersion: game.rulesVersion,
    deal,
    variant: game.variantOfDeal(deal),
    options,
    origin,
    challenges,
    repeat,
    openedAt: now().at,
  });
  return { save, state: game.rules.start(deal) };
}

/** A saved round, replayed. Null when it has ended, or is damaged and has been set aside. */
export async function loadRound(game: Game, id: string): Promise<Restored | null> {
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

/** Ends a round for good. One that was played to its end gets a result; any other gets none. */
export function endRound(game: Game, { save, state }: Restored): Result | null {
  const outcome = game.rules.outcome(state);
  if (!outcome) {
    store.rounds.end(save);
    return null;
  }
  const { id, variant, origin, challenges, rulesVersion, deal, options, repeat } = save.round;
  const result: Result = {
    ...outcome,
    id,
    game: save.round.game,
    variant,
    name: '',
    assisted: outcome.assisted || repeat,
    activeMs: activeMsOf(save),
    finishedAt: now().at,
    origin,
    challenges,
    rulesVersion,
    deal,
    options,
    dealKey: dealKey(save.round.game, game, deal),
  };
  store.results.finish(save, result);
  return result;
}

export const activeMsOf = (save: Save): number => save.log.at(-1)?.activeMs ?? 0;

/** The deal that Retry or Play again leads to. A daily or linked deal always comes back as it was. */
export async function nextPlan(
  game: Game,
  round: Round,
  fresh: boolean,
  rematch: boolean,
): Promise<Plan> {
  if (!fresh || !isFree(round)) return round;
  return {
    ...round,
    deal: await dealAfresh(game, round.options, { deal: round.deal, finished: rematch }),
  };
}
