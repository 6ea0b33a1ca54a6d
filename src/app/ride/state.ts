// Reads where a ride stands from the store.
import { catalogue } from '../catalogue.ts';
import { store } from '../store.svelte.ts';
import { rideOf, stopAt, type Ride } from './ride.ts';

export { MOST_RIDE_STARS, onwardPath, ridePath, type Ride, type Stop } from './ride.ts';

export async function readRide(date: string): Promise<Ride> {
  const [note, ...results] = await Promise.all([
    store.rides.get(date),
    ...catalogue.map(({ id }) => store.results.firstAt(stopAt(id, date))),
  ]);
  return rideOf(date, results, note.skipped);
}
