// One stop of a date's ride.
import type { GameEntry } from '../../../engine/contract/entry.ts';
import { starsOf } from '../../../engine/contract/mode.ts';
import type { Origin } from '../../../engine/origin.ts';
import { rideGames, rideNumber, stopSeed, weekdayOf } from '../../../engine/ride.ts';
import { phrase } from '../../../messages/phrase.ts';
import { loadBoard } from '../../shell/load-game.ts';
import { now } from '../../state/now.ts';
import { checkRideIsOut, readRide, rideDate, skipStop, stopPath, wayOn } from '../ride.ts';
import type { Onward, OriginKind } from './kind.ts';

const practiceTry: Onward = { label: 'ticket.practiceTry', begins: 'retry' };

const dealt = new Map<string, unknown>();

/** A stop is remembered, so that one which was dealt ahead of time is ready at once. */
async function dealStop(entry: GameEntry, date: string): Promise<unknown> {
  const key = stopPath(entry.id, date);
  if (!dealt.has(key)) {
    const game = await loadBoard(entry);
    dealt.set(key, await game.stop(weekdayOf(date), stopSeed(entry.id, date)));
  }
  return dealt.get(key);
}

/** Fetches a stop's game and deals it, so that it is ready when the player gets there. */
export async function prepareStop(entry: GameEntry, date: string): Promise<void> {
  // If this fails, opening the stop tries again, and says what is wrong.
  await dealStop(entry, date).catch(() => {});
}

export const ride: OriginKind<Extract<Origin, { kind: 'ride' }>> = {
  routes: [{ path: 'ride/:date/:game', loads: ['dealer'] }],
  read: ({ params }) => ({ kind: 'ride', date: rideDate(params.date!), ...now() }),
  checkExists: ({ date }) => rideDate(date),
  place: (game, { date }) => stopPath(game, date),
  takesChallenge: true,
  primes: true,
  ticket: true,
  onRide: true,
  secondTry: 'assisted',
  retry: 'same',
  checkOpen: ({ date }, store, sent) => checkRideIsOut(store, date, sent),
  deal: async ({ date }, { entry }) => ({ deal: await dealStop(entry, date) }),
  async dealAhead({ date }, { entry, store }) {
    const { stops } = await readRide(store, date);
    const after = stops.find(({ game, result, skipped }) => game !== entry && !result && !skipped);
    if (after) await prepareStop(after.game, date);
  },
  skip: ({ date }, { entry, store }) => skipStop(store, entry.id, date),
  stops: ({ date }, { store }) => readRide(store, date),
  onward(result, { entry, store }, stops) {
    const isLost = result.verdict === 'lost' || !starsOf(entry, result);
    const next = wayOn(stops, () => readRide(store, result.origin.date));
    return isLost ? [next, practiceTry] : [next];
  },
  label: ({ origin }) => phrase('round.ride', { number: rideNumber(origin.date) }),
  banner({ origin: { date }, repeat = false, practice }, { id }) {
    if (practice) return 'play.banner.practice';
    const stop = rideGames(date).indexOf(id) + 1;
    return phrase('play.banner.ride', { number: rideNumber(date), stop, repeat });
  },
  heading: 'history.stops',
};
