// From a board's route to its round.
import type { Game } from '../../engine/contract/game.ts';
import type { Placed } from '../../engine/origin.ts';
import { withChallenges } from '../../storage/challenges.ts';
import type { Result, Round, Score } from '../../storage/records.ts';
import type { Visit } from '../shell/router.svelte.ts';
import { now } from '../state/now.ts';
import { store } from '../state/store.svelte.ts';
import { claimIn, receive, type Received } from './challenge.ts';
import { kindOf, placeOf, playableRounds } from './origins/index.ts';
import type { Opened, Surroundings } from './origins/kind.ts';
import { beginRound, loadRound } from './saves.ts';
import { app } from './surroundings.ts';

/** Resumes the round that a route asks for, finds its result, or deals it. */
export async function openRound(around: Surroundings, visit: Visit): Promise<Opened> {
  const { entry, game } = around;
  const { route, context, intent, back } = visit;
  if (intent?.begun) return { round: intent.begun };

  const kind = route.origin!;
  const origin = kind.read(route, entry);
  const wanted = { game: entry.id, origin };
  // A page of the history that has shown a round has taken in its link's result already.
  const claim = context.round ? null : claimIn(route);

  async function deal() {
    await kind.checkOpen?.(origin, store, claim !== null);
    const dealt = await kind.deal?.(origin, around);
    return dealt && { ...wanted, deal: dealt.deal, origin: dealt.origin ?? origin, options: {} };
  }
  // Unless the player is on their way back to a round, dealing runs while the store is read.
  const dealing = intent || context.round ? undefined : deal();
  dealing?.catch(() => {});

  const [listed, ended, first] = await Promise.all([
    store.rounds.list(),
    // This page of the history has shown a round before. It never leads to a new deal of it.
    context.round ? store.results.get(context.round) : null,
    firstResultAt(wanted),
  ]);
  if (ended) return { result: ended };
  if (kind.open) {
    const isGone = back && context.round && !listed.some(({ id }) => id === context.round);
    return isGone ? null : kind.open(route, around, (plan) => beginRound(game, plan));
  }

  const claimed = claim && (await dealing);
  const received: Received = claimed ? await receive(claim, claimed, around) : { challenges: [] };
  const { challenges } = received;

  function ticket(result?: Result | null): Opened {
    if (result && challenges.length) store.results.addChallenges(result, challenges);
    return result ? { result } : null;
  }
  const rounds = listed.filter((round) => round.game === entry.id);
  async function resumeAt(place: Placed): Promise<Opened> {
    const paused = rounds.find((round) => placeOf(round) === placeOf(place));
    const isWayBack = intent ?? paused?.id === context.round;
    const kept = paused && (isWayBack ? paused : await rejoin(paused, place));
    return kept ? resume(game, kept, challenges) : null;
  }
  const found = ticket(received.answered) ?? (await resumeAt(wanted)) ?? ticket(first);
  if (found || (back && context.round)) return found;

  const plan = await (dealing ?? deal());
  if (!plan) {
    const last = (await playableRounds(store)).find((round) => round.game === entry.id);
    return last ? resume(game, last, []) : null;
  }
  if (placeOf(plan) !== placeOf(wanted)) {
    const there = (await resumeAt(plan)) ?? ticket(await firstResultAt(plan));
    if (there) return there;
  }
  return ticket(received.first) ?? { round: await beginRound(game, { ...plan, challenges }) };
}

/** The result that stands at a place for good. */
const firstResultAt = (place: Placed) =>
  kindOf(place.origin).ticket ? store.results.firstAt(placeOf(place)) : null;

/** A paused round as its route now asks for it, or null once it has made way for a new deal. */
async function rejoin(paused: Round, { origin: asked }: Placed): Promise<Round | null> {
  const kind = kindOf(asked);
  if (!kind.rejoin) return paused;
  const origin = kind.rejoin(paused.origin, asked, await store.rounds.isLook(paused), app);
  if (origin) return { ...paused, origin };
  const save = await store.rounds.load(paused.id);
  if (save) store.rounds.end(save);
  return null;
}

async function resume(game: Game, { id, origin }: Round, challenges: Score[]): Promise<Opened> {
  const round = await loadRound(game, id);
  if (!round) return null;
  store.rounds.open(round.save, {
    origin,
    openedAt: now().at,
    challenges: withChallenges(round.save.round.challenges, challenges),
  });
  return { round };
}
