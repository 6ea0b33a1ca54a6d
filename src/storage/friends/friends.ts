// The people whose links have been opened here. `queries.ts` reads them.
import { read } from '../../engine/parse.ts';
import { friendIdOf, type Sender } from '../../engine/rider.ts';
import { now } from '../../platform/clock.ts';
import { transact, type Transaction } from '../database.ts';
import type { Outbox } from '../outbox.ts';
import { friendSchema, type Friend, type Lead, type Meeting, type Week } from '../records.ts';
import { putMeeting } from './meetings.ts';

/** Twice a table's seven, since a friend's date can be ahead of the player's. */
const KEPT_DAYS = 14;

/** A day's stars can only rise, so the order in which links are opened does not matter. */
export function mergeWeeks(one: Week | undefined, other: Week | undefined): Week | undefined {
  if (!one || !other) return one ?? other;
  const days = [...Object.entries(one.stars), ...Object.entries(other.stars)];
  const stars = Object.fromEntries(days.sort(([, a], [, b]) => a - b));
  return {
    until: one.until > other.until ? one.until : other.until,
    stars: Object.fromEntries(Object.entries(stars).sort().slice(-KEPT_DAYS)),
  };
}

/** A field that the change lacks stays as it was. */
export function withChange(friend: Friend | null | undefined, change: Friend): Friend {
  const week = mergeWeeks(friend?.week, change.week);
  return { ...friend, ...change, ...(week && { week }) };
}

/** The same friend from two devices. Where they differ, the later change stands. */
export const mergeFriends = (own: Friend | null | undefined, other: Friend): Friend =>
  own && own.changedAt >= other.changedAt ? withChange(other, own) : withChange(own, other);

export async function putFriend(transaction: Transaction, friend: Friend, merge = mergeFriends) {
  const store = transaction.objectStore('friends');
  await store.put(merge(read(friendSchema, await store.get(friend.id)), friend));
}

export class Friends {
  #outbox: Outbox;

  constructor(outbox: Outbox) {
    this.#outbox = outbox;
  }

  /** Notes that a link has come from somebody else. It brings back a friend who was removed. */
  hear(sender: Sender, week?: Week): void {
    const [id, { name }] = [friendIdOf(sender), sender];
    if (!id) return;
    const news = {
      heardAt: now().at,
      removed: false,
      ...(name && { name }),
      ...(week && { week }),
    };
    this.change({ id, changedAt: now().at, ...news });
  }

  /** With an empty nickname, the friend goes by their own name again. */
  rename(id: string, nickname: string): void {
    this.change({ id, changedAt: now().at, nickname });
  }

  remove(id: string): void {
    this.change({ id, changedAt: now().at, removed: true });
  }

  change(friend: Friend): void {
    const put = (transaction: Transaction) => putFriend(transaction, friend, withChange);
    this.#outbox.send({
      friend,
      apply: (connection) =>
        transact(connection, put, { only: ['friends'], durability: 'relaxed' }).then(() => true),
    });
  }

  /**
   * Counts a contest that has no one result, such as a ride, in the record against a friend. `on` names
   * it, so it counts once however often this is called. `lead` is the player's own.
   */
  meet(sender: Sender, on: string, lead: Lead): void {
    const friend = friendIdOf(sender);
    if (friend) this.addMeeting({ friend, on, lead, at: now().at });
  }

  addMeeting(meeting: Meeting): void {
    this.#outbox.send({
      meeting,
      apply: (connection) =>
        transact(connection, (transaction) => putMeeting(transaction, meeting)).then(() => true),
    });
  }
}
