// The plain lists of a backup: all but its settings, rounds and results. An entry here is exported,
// split, checked, merged and imported with no other change.
import { unwrap } from 'idb';
import { read, type Schema } from '../engine/parse.ts';
import type { Transaction } from './database.ts';
import { mergeFriends, putFriend } from './friends/friends.ts';
import { putMeeting } from './friends/meetings.ts';
import { allFriends } from './friends/queries.ts';
import {
  damagedSchema,
  deletedSchema,
  endingId,
  friendSchema,
  keySchema,
  meetingSchema,
  rideNoteSchema,
  type Deleted,
} from './records.ts';
import { addsTo, putNote } from './rides.ts';
import type { Store } from './store.ts';

export interface Part<Item> {
  /** The first format whose backups have it. */
  since: number;
  schema: Schema<Item>;
  keyOf(item: Item): string;
  /** Whether an item adds to the device's own of the same key. Left out, it never does. */
  addsTo?(own: Item, item: Item): boolean;
  /** All that the device has, unchecked, with whatever is still only in memory. */
  readAll(store: Store): Promise<unknown[]>;
  /** It need not wait for its requests: one that fails aborts the whole transaction. */
  put(transaction: Transaction, item: Item): unknown;
}

const part = <Item>(one: Part<Item>) => one;

const parts = {
  rides: part({
    since: 2,
    schema: rideNoteSchema,
    keyOf: ({ date }) => date,
    addsTo,
    readAll: ({ rides }) => rides.list(),
    put: putNote,
  }),
  friends: part({
    since: 3,
    schema: friendSchema,
    keyOf: ({ id }) => id,
    addsTo: (own, friend) =>
      JSON.stringify(read(friendSchema, mergeFriends(own, friend))) !== JSON.stringify(own),
    readAll: allFriends,
    put: putFriend,
  }),
  meetings: part({
    since: 3,
    schema: meetingSchema,
    keyOf: ({ friend, on }) => `${friend} ${on}`,
    addsTo: (own, { lead, at }) => lead !== own.lead && at > own.at,
    readAll: async ({ database, outbox }) => [
      ...((await database.read((db) => db.getAll('meetings'))) ?? []),
      ...outbox.pending.flatMap(({ meeting }) => meeting ?? []),
    ],
    put: putMeeting,
  }),
  tried: part({
    since: 1,
    schema: keySchema,
    keyOf: (key) => key,
    readAll: async ({ database, rounds }) => [
      ...((await database.read((db) => db.getAllKeys('tried'))) ?? []),
      ...rounds.unsavedTries,
    ],
    put: (transaction, key) => unwrap(transaction).objectStore('tried').put(true, key),
  }),
  deleted: part({
    since: 3,
    schema: deletedSchema,
    keyOf: (one: Deleted) => endingId(one),
    readAll: async ({ database }) => (await database.read((db) => db.getAll('deleted'))) ?? [],
    put: (transaction, one) => unwrap(transaction).objectStore('deleted').put(one),
  }),
  damaged: part({
    since: 1,
    schema: damagedSchema,
    keyOf: ({ id }) => id,
    readAll: async ({ database, quarantine }) => [
      ...((await database.read((db) => db.getAll('damaged'))) ?? []),
      ...quarantine.recent.values(),
    ],
    put: (transaction, one) => unwrap(transaction).objectStore('damaged').put(one),
  }),
};

export type PartName = keyof typeof parts;
export type Parts = {
  [Name in PartName]: (typeof parts)[Name] extends Part<infer Item> ? Item[] : never;
};

export const partList = Object.entries(parts) as [PartName, Part<unknown>][];

/** Makes each part in turn. `make` must give items of that part. */
export async function mapParts(
  make: (name: PartName, part: Part<unknown>) => Promise<unknown[]>,
): Promise<Parts> {
  const made: Partial<Record<PartName, unknown[]>> = {};
  for (const [name, one] of partList) made[name] = await make(name, one);
  return made as Parts;
}
