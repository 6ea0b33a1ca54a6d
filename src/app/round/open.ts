import { dailySeed } from '../../engine/daily.ts';
import type { Game } from '../../engine/game.ts';
import { placeOf, policyOf } from '../../engine/origin.ts';
import { Refusal } from '../../engine/refusal.ts';
import { loadMessages } from '../../messages/load.ts';
import { t } from '../../messages/t.ts';
import { withChallenges } from '../../storage/challenges.ts';
import type { Result, Round, Score } from '../../storage/records.ts';
import { PlaceTaken } from '../../storage/rounds.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import { isSameScore, readChallenge } from '../links/read.ts';
import { notices } from '../notices.svelte.ts';
import { now, today } from '../now.ts';
import type { Visit } from '../router.svelte.ts';
import type { Target } from '../routes.ts';
import { store } from '../store.svelte.ts';
import { dealOf } from './deals.ts';
import { dealKeyOf } from './ending.ts';
import type { Restored } from './restore.ts';
import { beginRound, loadRound, type Plan } from './saves.ts';
import { checkRideIsOut, dailyOf, originOf } from './target.ts';

/** A round to play, a result whose ticket stands in for it, or null when there is neither. */
export type Opened = { round: Restored } | { result: Result } | null;

/** A round that is wanted, and may not have its deal yet. */
type Wanted = Pick<Round, 'game' | 'origin' | 'challenges'>;

/** Resumes the round that a route asks for, finds its result, or deals it. */
export async function openRound(
  entry: GameEntry,
  game: Game,
  target: Target,
  { context, back }: Pick<Visit, 'context' | 'back'>,
): Promise<Opened> {
  const origin = originOf(entry, target);
  const wanted = { game: entry.id, origin, challenges: await challengesIn(entry, target) };
  const rounds = (await store.rounds.list()).filter((round) => round.game === entry.id);

  /** The round that is paused in a place, or the result that stands there for good. */
  async function findAt(place: Wanted): Promise<Opened> {
    const paused = rounds.find((round) => placeOf(round) === placeOf(place));
    const resumed = paused && (await resume(game, paused, place.challenges));
    if (resumed) return resumed;
    return policyOf(place.origin).ticket ? ticket(await store.results.firstAt(place), place) : null;
  }

  // This page of the history has shown a round before. It never leads to a new deal of it.
  const ended = context.round && (await store.results.get(context.round));
  if (ended) return { result: ended };
  const found = await findAt(wanted);
  if (found || (back && context.round)) return found;
  if (origin.kind === 'free') return rounds[0] ? resume(game, rounds[0], []) : null;
  if (origin.kind === 'daily' && origin.date > today()) throw new Refusal('pages.daily.notOut');
  if (origin.kind === 'ride') await checkRideIsOut(origin.date);

  const plan = { ...wanted, deal: await dealOf(entry, game, origin), options: {} };
  if (origin.kind === 'link' && (await isTodaysDaily(entry, game, plan.deal))) {
    plan.origin = dailyOf(today());
    const daily = await findAt(plan);
    if (daily) return daily;
  }
  return ticket(await firstTry(entry, game, plan), plan) ?? begin(game, plan);
}

/** A broken result in a link gets a notice, and does not keep the deal from being played. */
async function challengesIn(entry: GameEntry, target: Target): Promise<Score[]> {
  try {
    const challenge = 'query' in target ? readChallenge(entry, target.query) : null;
    return challenge ? [challenge] : [];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await loadMessages('pages');
    notices.add({ text: t(error.reason), passing: true });
    return [];
  }
}

async function resume(game: Game, { id }: Round, challenges: Score[]): Promise<Opened> {
  const round = await loadRound(game, id);
  if (!round) return null;
  store.rounds.open(round.save, {
    openedAt: now().at,
    challenges: withChallenges(round.save.round.challenges, challenges),
  });
  return { round };
}

/** A player who opens their own link has not been challenged. */
function ticket(result: Result | null, { challenges }: Wanted): Opened {
  if (!result) return null;
  const others = challenges.filter((challenge) => !isSameScore(challenge, result));
  if (others.length) store.results.addChallenges(result, others);
  return { result };
}

async function isTodaysDaily(entry: GameEntry, game: Game, deal: unknown): Promise<boolean> {
  // Making the daily can take a solver, so a deal of another size is ruled out first.
  if (!entry.modeOf(game.variantOfDeal(deal)).daily) return false;
  const daily = await game.dealer.daily(dailySeed(entry.id, today()));
  return game.dealer.toLink(daily) === game.dealer.toLink(deal);
}

/** The result that answers a challenge, where playing the deal again could only be assisted. */
async function firstTry(entry: GameEntry, game: Game, plan: Plan & Wanted) {
  const key = dealKeyOf(game, plan);
  const variant = game.variantOfDeal(plan.deal);
  if (!key || !plan.challenges.length || entry.modeOf(variant).fixed) return null;
  const first = await store.results.firstOfDeal(key);
  return first?.variant === variant ? first : null;
}

async function begin(game: Game, plan: Plan & Wanted): Promise<Opened> {
  try {
    return { round: await beginRound(game, plan) };
  } catch (error) {
    // Another tab opened the same link while this one was dealing.
    if (error instanceof PlaceTaken) return resume(game, error.occupant, plan.challenges);
    throw error;
  }
}
