import { addDays } from '../../../engine/calendar.ts';
import type { Rival } from '../../../storage/records.ts';
import { reportRefusal } from '../../round/challenge.ts';
import { checkRideIsOut, readRide, rideDate, ridePath, type Ride } from '../../round/ride.ts';
import { addressOf } from '../../sharing/write.ts';
import { today } from '../../state/now.ts';
import { isOwnRider } from '../../state/rider.ts';
import { settings } from '../../state/settings.svelte.ts';
import { store } from '../../state/store.svelte.ts';
import { hasRidden, isOwnOldLink, readRival, readWeek, totalOf } from './link.ts';

/** Broken stars in a link get a notice, and do not keep the ride from being played. */
function sentWith(query: string, date: string) {
  try {
    const rival = readRival(query);
    // Time zones put a friend's date up to two days ahead.
    return rival && { rival, week: readWeek(query, date, rival, addDays(today(), 2)) };
  } catch (error) {
    return reportRefusal(error);
  }
}

/** Checks a ride's route, and keeps the friend's stars that came with it. Returns the ride's date. */
export async function visitRide(asked: string | undefined, query: string): Promise<string> {
  const date = rideDate(asked ?? today());
  const sent = sentWith(query, date);
  await checkRideIsOut(store, date, sent !== null);
  if (!sent) return date;
  const { rival, week } = sent;
  const ride = await readRide(store, date);
  const { name } = settings.current;
  if (rival.rider ? isOwnRider(rival.rider) : isOwnOldLink(rival, ride, name, addressOf))
    return date;
  store.friends.hear(rival, week);
  // A friend who has not begun tomorrow's ride has still opened it for the player.
  if (hasRidden(rival) || date > today()) store.rides.addRival(date, rival);
  return date;
}

export const leadOver = ({ stars }: Ride, rival: Rival) =>
  (['behind', 'level', 'ahead'] as const)[Math.sign(stars - totalOf(rival)) + 1]!;

/** Counts a ride that the player has finished in the record against each friend who sent theirs. */
export function meetRivals(ride: Ride, rivals: readonly Rival[]): void {
  if (ride.next || !ride.stops.some(({ result }) => result)) return;
  for (const rival of rivals) store.friends.meet(rival, ridePath(ride.date), leadOver(ride, rival));
}
