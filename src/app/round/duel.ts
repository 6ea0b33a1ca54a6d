// Opens a duel's link: finds the duel on this phone, and plays the moves that are new to it.
import type { Game } from '../../engine/contract/game.ts';
import type { LinkPlay } from '../../engine/contract/sharing.ts';
import type { Origin } from '../../engine/origin.ts';
import { Refusal } from '../../engine/refusal.ts';
import { advance, replay } from '../../engine/replay.ts';
import { now } from '../../platform/clock.ts';
import type { Result } from '../../storage/records.ts';
import { logOf } from '../../storage/results/queries.ts';
import { duelPath, readDuel, type DuelLink } from '../sharing/duel-link.ts';
import { readSender } from '../sharing/read.ts';
import type { Route } from '../shell/routes.ts';
import type { AppState, Opened, Surroundings } from './origins/kind.ts';
import { restoreRound, type Restored } from './restore.ts';
import type { Plan } from './saves.ts';

export type Duel = Extract<Origin, { kind: 'duel' }>;

export const isDuel = (origin: Origin): origin is Duel => origin.kind === 'duel';

/** The two riders, as a link names them. */
export const ridersOf = ({ own, friend, invited }: Duel): Pick<DuelLink, 'inviter' | 'invited'> =>
  invited && friend
    ? { inviter: friend.rider, invited: own }
    : { inviter: own, invited: friend?.rider };

export const placeOfDuel = (game: string, origin: Duel): string =>
  duelPath(game, `${origin.code}-${ridersOf(origin).inviter}`);

/** The player's seat in a duel that this phone does not have. */
function seatIn({ code, inviter, invited }: DuelLink, { rider }: AppState): Duel {
  const duel = { kind: 'duel', code, waiting: false } as const;
  if (rider.isOwn(inviter)) return { ...duel, own: inviter, invited: false };
  if (invited && !rider.isOwn(invited)) throw new Refusal('duel.link.others');
  const friend = { rider: inviter, name: '' };
  return { ...duel, own: invited ?? rider.own(), invited: true, friend };
}

/** Throws a `Refusal` unless the link and this phone agree on who plays, and on the moves that both have. */
function checkAgainst(link: DuelLink, origin: Duel, known: number[]) {
  const { invited } = ridersOf(origin);
  if (invited && link.invited && invited !== link.invited) throw new Refusal('duel.link.taken');
  const differs = link.moves.findIndex((move, at) => at < known.length && move !== known[at]);
  if (differs >= 0) throw new Refusal('duel.link.rewrites', { move: differs + 1 });
}

/** The actions that take a state on by these moves, with the player's own all sent. */
function actionsFor({ rules }: Game, play: LinkPlay, start: unknown, moves: number[]) {
  const actions: unknown[] = [];
  let state = start;
  function act(action: unknown): boolean {
    const next = advance(rules, state, action);
    if (next === null) return false;
    actions.push(action);
    state = next;
    return true;
  }
  act(play.send);
  for (const move of moves) {
    if (!act(play.play(move))) throw new Refusal('duel.link.illegal');
    act(play.send);
  }
  return { actions, state };
}

/** A finished duel's link opens its ticket, if it tells the same story. */
async function ticketOf(result: Result, link: DuelLink, { game, store }: Surroundings) {
  const log = await logOf(store, result);
  const known = log && game.linkPlay!.movesOf(replay(game.rules, result.deal, log));
  if (isDuel(result.origin)) checkAgainst(link, result.origin, known ?? []);
  return { result };
}

export async function openDuel(
  { params, query }: Route,
  around: Surroundings,
  begin: (plan: Plan) => Promise<Restored>,
): Promise<Opened> {
  const { entry, game, store } = around;
  const play = game.linkPlay;
  if (!play) throw new Refusal('duel.link.broken');
  const read = readDuel(params.text!);
  const link = { moves: [], ...read };
  const { name } = readSender(new URLSearchParams(query), () => new Refusal('duel.link.broken'));

  const place = duelPath(entry.id, `${link.code}-${link.inviter}`);
  const [rounds, result] = await Promise.all([store.rounds.list(), store.results.firstAt(place)]);
  if (result) return ticketOf(result, link, around);
  const paused = rounds.find(
    ({ origin }) => isDuel(origin) && placeOfDuel(entry.id, origin) === place,
  );
  const stored = paused && (await restoreRound(store, game, paused.id));
  if (!stored && !read.moves) throw new Refusal('duel.link.notHere');

  const before = stored ? (stored.save.round.origin as Duel) : seatIn(link, around);
  const { deal, options } = stored?.save.round ?? play.fromCode(link.code, before.invited);
  const start = stored?.state ?? game.rules.start(deal);
  const known = play.movesOf(start);
  checkAgainst(link, before, known);

  const fresh = link.moves.slice(known.length);
  if (stored && !fresh.length) {
    store.rounds.open(stored.save, { openedAt: now().at });
    return { round: stored };
  }
  const isOwnAt = (at: number) => play.isOwn(deal, at);
  const isOwnLink = link.moves.length ? isOwnAt(link.moves.length - 1) : !before.invited;
  const movesForPlayer = fresh.some((_, at) => isOwnAt(known.length + at));
  if (stored && !isOwnLink && movesForPlayer) throw new Refusal('duel.link.forYou');
  const hasBothMoved = link.moves.some((_, at) => isOwnAt(at) === before.invited);
  if (hasBothMoved && !link.invited) throw new Refusal('duel.link.broken');
  const { actions, state } = actionsFor(game, play, start, fresh);

  const rider = before.invited ? link.inviter : link.invited;
  const friend = rider ? { rider, name: (!isOwnLink && name) || before.friend?.name || '' } : null;
  const origin: Duel = { ...before, waiting: isOwnLink, ...(friend && { friend }) };
  if (friend && !isOwnLink) store.friends.hear(friend);
  const { save } = stored ?? (await begin({ game: entry.id, origin, deal, options }));
  if (stored) store.rounds.open(save, { origin, openedAt: now().at });
  const activeMs = save.log.at(-1)?.activeMs ?? 0;
  for (const action of actions) store.rounds.append(save, { action, activeMs });
  return { round: { save, state } };
}
