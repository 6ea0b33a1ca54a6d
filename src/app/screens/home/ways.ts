// Where Home's cards and its buttons lead.
import type { GameEntry } from '../../../engine/contract/entry.ts';
import { t } from '../../../messages/t.ts';
import type { Round } from '../../../storage/records.ts';
import { roundLabel } from '../../parts/labels.ts';
import { isDuel } from '../../round/duel.ts';
import { msLeft, TRIP_PATH, type Trip } from '../../round/express/trip.ts';
import { isWaiting, placeOf } from '../../round/origins/index.ts';
import { onwardPath, type Stops } from '../../round/ride.ts';
import { findGame } from '../../shell/catalogue.ts';
import type { GameSummary, Summary } from './summary.ts';

export interface Way {
  path: string;
  label: string;
  detail?: string;
  /** The game whose colour its button has. */
  game?: GameEntry;
  /** It carries on a paused round, whose clock may start at once. */
  resumes?: boolean;
}

/** A game that has never been played opens at its first station, which teaches it. */
export const entranceOf = ({ game, untried }: GameSummary): string =>
  untried ? `${game.id}/line/1` : game.id;

export function wayBackTo(round: Round): Way & { game: GameEntry } {
  const game = findGame(round.game)!;
  const turn = isWaiting(round) ? 'duel.waiting' : 'duel.yourTurn';
  const label = t(isDuel(round.origin) ? turn : 'home.resume');
  const detail = t('home.round', { game: t(game.name), round: roundLabel(game, round) });
  return { game, path: placeOf(round), label, detail, resumes: true };
}

const nextStopOf = ({ next }: Stops) => t('home.ride.next', { game: t(next!.game.name) });

const wayToFirstRide = (ride: Stops): Way => ({
  path: onwardPath(ride),
  label: t('ride.first'),
  detail: ride.begun ? nextStopOf(ride) : t('home.first.length'),
});

function wayToRide(ride: Stops): Way {
  const path = onwardPath(ride);
  if (ride.begun) return { path, label: nextStopOf(ride), detail: t('title.today') };
  return { path, label: t('home.ride.start'), detail: nextStopOf(ride) };
}

const wayToLeftOver = (ride: Stops): Way => ({
  path: onwardPath(ride),
  label: t(ride.begun ? 'home.ride.finish' : 'home.ride.yesterday'),
  detail: nextStopOf(ride),
});

function wayToTrip(trip: Trip): Way {
  const left = t('trip.left', { minutes: Math.max(1, Math.round(msLeft(trip) / 60_000)) });
  const detail = t('home.round', { game: t('express.name'), round: left });
  return { path: TRIP_PATH, label: t('common.continue'), detail };
}

const lastStopAt = (ride?: Stops) =>
  Math.max(0, ...(ride?.next ? ride.stops : []).map(({ result }) => result?.finishedAt ?? 0));

/**
 * The main action follows the day: the first ride, whatever is under way, today's ride, and then
 * Express. Of the things under way, the one played last comes first.
 */
export function mainWay({ firstRide, ride, leftOver, rounds, trip }: Summary): Way {
  const round = rounds.find((one) => !isWaiting(one));
  const [roundAt, tripAt] = [round?.openedAt ?? 0, trip?.attempts.at(-1)?.finishedAt ?? 1];
  const rideAt = lastStopAt(firstRide ?? ride);
  if (round && roundAt >= Math.max(rideAt, trip ? tripAt : 0)) {
    return { ...wayBackTo(round), label: t('common.continue') };
  }
  if (trip && tripAt > rideAt) return wayToTrip(trip);
  if (firstRide) return wayToFirstRide(firstRide);
  if (leftOver?.stillCounts && !ride.begun) return wayToLeftOver(leftOver);
  if (ride.next) return wayToRide(ride);
  return { path: TRIP_PATH, label: t('express.name'), detail: t('express.tagline') };
}

/** The small button on today's board. While the main button goes on with the ride, it lists the stops. */
export function smallWayToRide(ride: Stops, main: Way): Way {
  const { next, begun, path } = ride;
  if (!next) return { path, label: t('ticket.seeTicket') };
  if (next.path === main.path) return { path, label: t('home.ride.stops') };
  return { path: next.path, label: t(begun ? 'ticket.nextStop' : 'home.ride.start') };
}

/** The first ride and yesterday's, where no other button leads to their next stop. */
export function otherRides({ firstRide, leftOver, rounds }: Summary, main: Way): Way[] {
  const offered = [main.path, ...rounds.map(placeOf)];
  return [
    ...(firstRide ? [wayToFirstRide(firstRide)] : []),
    ...(leftOver ? [wayToLeftOver(leftOver)] : []),
  ].filter(({ path }) => !offered.includes(path));
}
