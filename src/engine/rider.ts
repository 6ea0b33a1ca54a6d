// A rider is a person as friends' phones know them: a random id and a name.
import * as v from 'valibot';
import { hash } from './hash.ts';
import { personOf } from './names.ts';

export const RIDER_LENGTH = 8;

export const riderSchema = v.pipe(v.string(), v.length(RIDER_LENGTH), v.regex(/^[a-z\d]+$/));

/** Whoever a result comes from. Links from releases 1 and 2 have no rider id, and nor has a guest. */
export interface Sender {
  name: string;
  rider?: string;
  guest?: true;
}

export const isNameId = (id: string): boolean => id.startsWith('name/');
export const isGuestId = (id: string): boolean => id.startsWith('guest/');

/** The id that a sender is known by here. Null for one with neither a rider id nor a name. */
export function friendIdOf({ rider, name, guest }: Sender): string | null {
  if (rider) return rider;
  return name ? `${guest ? 'guest' : 'name'}/${hash(personOf(name)).toString(36)}` : null;
}
