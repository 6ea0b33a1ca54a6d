// A puzzle at the player's own level, alone or as part of a trip.
import type { Origin, TripSoFar } from '../../../engine/origin.ts';
import { isProvisional } from '../../../engine/rating.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { loadBoard } from '../../shell/load-game.ts';
import { dealAfter, nextPuzzle } from '../express/puzzle.ts';
import {
  afterPuzzle,
  distanceOf,
  isOver,
  nextGameOf,
  readTrip,
  TRIP_PATH,
  TRIP_TICKET_PATH,
  type Trip,
} from '../express/trip.ts';
import type { AppState, Figure, Onward, OriginKind } from './kind.ts';
import { retry } from './onward.ts';

export type ExpressOrigin = Extract<Origin, { kind: 'express' }>;

export const isExpress = (origin: Origin): origin is ExpressOrigin => origin.kind === 'express';

/** In a route, this stands for no twist at all. */
const PLAIN = 'plain';

/** `only` is one twist to serve alone, or '' for plain puzzles. */
export const expressPath = (game: string, only?: string): string =>
  `${game}/express${only === undefined ? '' : `?only=${only || PLAIN}`}`;

const soFar = ({ id, minutes, usedMs, puzzles }: Trip): TripSoFar => ({
  id,
  minutes,
  usedMs,
  puzzles,
});

/** Where the latest trip goes on: at its paused puzzle, at the next one, or at its ticket. */
export async function onwardOfTrip(app: AppState): Promise<string> {
  const [trip, rounds] = await Promise.all([readTrip(app), app.store.rounds.paused()]);
  if (!trip || trip.ended) return TRIP_PATH;
  const paused = rounds.flatMap(({ id, game, origin }) =>
    isExpress(origin) ? [{ id, game, origin }] : [],
  );
  const own = paused.find(({ origin }) => origin.trip?.id === trip.id && !origin.retry);
  if (own) return expressPath(own.game);
  if (isOver(trip)) return TRIP_TICKET_PATH;

  const { id: game } = await nextGameOf(trip, app);
  // A game has one puzzle at a time, so one that is under way joins the trip.
  const waiting = paused.find((round) => round.game === game);
  const save = waiting && (await app.store.rounds.load(waiting.id));
  if (save) app.store.rounds.open(save, { origin: { ...waiting.origin, trip: soFar(trip) } });
  return `${expressPath(game)}?trip`;
}

export const express: OriginKind<ExpressOrigin> = {
  routes: [{ path: ':game/express', loads: ['worker'] }],
  read({ query }, entry) {
    const asked = new URLSearchParams(query);
    const only = asked.get('only');
    if (only && only !== PLAIN && !entry.express.twists.some(({ id }) => id === only)) {
      throw new Refusal('express.noSuchTwist');
    }
    return {
      kind: 'express',
      rating: 0,
      twists: [],
      ...(only && { only: only === PLAIN ? '' : only }),
      ...(asked.has('trip') && { trip: { id: '', minutes: 0, usedMs: 0, puzzles: 0 } }),
    };
  },
  primes: true,
  place: (game) => expressPath(game),
  trial: ({ difficulty, twists, look, trip, retry }) =>
    retry
      ? undefined
      : { twists, ...(look ? { look } : { difficulty }), ...(trip && { trip: trip.id }) },
  checkExists({ difficulty, look }, { express: { range } }) {
    // A puzzle may be somewhat off what was asked for.
    const isWithin = difficulty !== undefined && difficulty <= range[1] + 500;
    if (!look && !isWithin) throw new Refusal('import.impossible');
  },
  linkVersion: () => 2,
  secondTry: 'assisted',
  retry: 'same',
  again: (origin) => ({ ...origin, retry: true }),

  rejoin(paused, { only, trip }, isLook, { settings }) {
    if (!isLook) return only === undefined ? paused : { ...paused, only };
    const { aim, trip: latest } = settings.current;
    const isAsAsked =
      paused.only === only && paused.aim === aim && paused.trip?.id === (trip && latest.id);
    return isAsAsked && !paused.retry ? paused : null;
  },

  async deal({ only, trip: isAsked }, around) {
    const { deal, standing, difficulty, look } = await nextPuzzle(around, only);
    const trip = isAsked && (await readTrip(around));
    const dealtTwists = around.game.twistsOf?.(deal).map(({ id }) => id) ?? [];
    const origin: ExpressOrigin = {
      kind: 'express',
      rating: standing.rating.points,
      aim: around.settings.current.aim,
      twists: around.entry.express.twists
        .map(({ id }) => id)
        .filter((id) => dealtTwists.includes(id)),
      ...(isProvisional(standing.rating) && { provisional: true }),
      ...(look ? { look } : { difficulty }),
      ...(only !== undefined && { only }),
      ...(trip && !trip.ended && !isOver(trip) && { trip: soFar(trip) }),
    };
    return { deal, origin };
  },

  async dealAhead(origin, around) {
    if (origin.retry) return;
    const games = origin.trip ? ((await readTrip(around))?.games ?? []) : [];
    const next = games[(games.indexOf(around.entry) + 1) % games.length] ?? around.entry;
    if (next === around.entry) await dealAfter(around, origin);
    else await nextPuzzle({ ...around, entry: next, game: await loadBoard(next) });
  },

  pausesAt: ({ trip }) => trip && TRIP_PATH,
  costOfLeaving: ({ difficulty, retry }) =>
    difficulty === undefined || retry ? undefined : 'express.forfeit',

  onward({ origin: { trip, only, look, retry: isRetry }, activeMs }, around) {
    const ends = trip && !isRetry && isOver(afterPuzzle(trip, activeMs));
    const next: Onward = {
      label: ends ? 'ticket.seeTicket' : 'express.next',
      path: trip ? () => onwardOfTrip(around) : expressPath(around.entry.id, only),
    };
    return look ? [next] : [next, retry];
  },

  label: ({ origin }) => (origin.look ? 'express.secondLook' : 'express.name'),
  figures({ rating, provisional, difficulty }) {
    const own: Figure = {
      stat: 'rating',
      label: provisional ? 'express.provisional' : 'express.rating',
      value: rating,
    };
    if (difficulty === undefined) return [own];
    return [own, { stat: 'difficulty', label: 'express.difficulty', value: difficulty }];
  },
  banner({ origin }) {
    if (origin.retry) return 'express.unrated';
    return origin.look ? 'express.secondLook' : undefined;
  },
  distance: ({ trip }) => trip && distanceOf(trip),
  heading: 'express.name',
};
