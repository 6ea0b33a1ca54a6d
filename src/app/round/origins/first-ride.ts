// One stop of the first ride, which is station 1 of each game.
import { starsOf } from '../../../engine/contract/mode.ts';
import type { Origin } from '../../../engine/origin.ts';
import { phrase } from '../../../messages/phrase.ts';
import { catalogue } from '../../shell/catalogue.ts';
import { onwardPath, stopOf, tally, wayOn, type Stops } from '../ride.ts';
import type { AppState, OriginKind } from './kind.ts';
import { retry } from './onward.ts';
import { dealStation } from './station.ts';

const FIRST = { kind: 'first', number: 1 } as const;

export const FIRST_RIDE_PATH = 'ride/first';

export const isOnFirstRide = ({ origin }: { origin: Origin }): boolean =>
  origin.kind === FIRST.kind;

const place = (game: string) => `${FIRST_RIDE_PATH}/${game}`;

/** A stop has the stars that its station has on the line: those of the best try. */
export async function readFirstRide({ store, settings }: AppState): Promise<Stops> {
  const stops = await Promise.all(
    catalogue.map(async (game) => {
      const result = (await store.results.stations(game.id)).get(FIRST.number) ?? null;
      const skipped = settings.current.firstRideSkips.includes(game.id);
      return stopOf(game, place(game.id), result, skipped);
    }),
  );
  return tally(FIRST_RIDE_PATH, stops);
}

export function skipFirstStop({ settings }: AppState, game: string): void {
  settings.change({ firstRideSkips: [...new Set([...settings.current.firstRideSkips, game])] });
}

export const first: OriginKind<typeof FIRST> = {
  routes: [{ path: place(':game'), loads: ['stations'] }],
  read: () => FIRST,
  place,
  secondTry: 'free',
  retry: 'origin',
  deal: dealStation,
  stops: (_, app) => readFirstRide(app),
  async skip(_, around) {
    skipFirstStop(around, around.entry.id);
    return onwardPath(await readFirstRide(around));
  },
  onward: (result, around, stops) => [
    wayOn(stops, () => readFirstRide(around)),
    ...(starsOf(around.entry, result) === 3 ? [] : [retry]),
  ],
  label: () => 'ride.first',
  banner: (_, entry) => phrase('play.banner.first', { stop: catalogue.indexOf(entry) + 1 }),
  heading: 'history.stations',
};
