import { Refusal } from '../../engine/refusal.ts';
import { t } from '../../messages/t.ts';
import type { Rival } from '../../storage/records.ts';
import { addressOf } from '../links/write.ts';
import { notices } from '../notices.svelte.ts';
import { today } from '../now.ts';
import { checkRideIsOut, rideDate } from '../round/target.ts';
import { settings } from '../settings.svelte.ts';
import { store } from '../store.svelte.ts';
import { isOwnLink, readRival } from './link.ts';
import { readRide } from './state.ts';

/** Checks a ride's route, and keeps the friend's stars that came with it. Returns the ride's date. */
export async function visitRide(asked: string | undefined, query: string): Promise<string> {
  const date = rideDate(asked ?? today());
  const rival = rivalIn(query);
  await checkRideIsOut(date, rival !== null);
  if (!rival) return date;
  const isOwn = isOwnLink(rival, await readRide(date), settings.current.name, addressOf);
  if (!isOwn) store.rides.addRival(date, rival);
  return date;
}

/** Broken stars in a link get a notice, and do not keep the ride from being played. */
function rivalIn(query: string): Rival | null {
  try {
    return readRival(query);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notices.add({ text: t(error.reason), passing: true });
    return null;
  }
}
