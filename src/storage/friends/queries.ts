// Reads the friends. No read grows with the number of results.
import { read } from '../../engine/parse.ts';
import { friendSchema, type Friend } from '../records.ts';
import type { Store } from '../store.ts';
import { withChange } from './friends.ts';
import { headToHeadSchema, NEVER_MET, type HeadToHead } from './meetings.ts';

/** Everybody ever heard from, those who were removed included. */
export async function allFriends({ database, outbox, quarantine }: Store): Promise<Friend[]> {
  await outbox.settled();
  const friends = new Map<string, Friend>();
  for (const record of (await database.read((db) => db.getAll('friends'))) ?? []) {
    const friend = read(friendSchema, record);
    if (friend) friends.set(friend.id, friend);
    else {
      quarantine.keep({ kind: 'friend' }, record, (transaction) =>
        transaction.objectStore('friends').delete(record.id),
      );
    }
  }
  for (const { friend } of outbox.pending) {
    if (friend) friends.set(friend.id, withChange(friends.get(friend.id), friend));
  }
  return [...friends.values()];
}

/** The player's record against each friend, by id. */
export async function allHeadToHeads({ database, outbox }: Store) {
  await outbox.settled();
  const [ids, totals] = (await database.read((db) => {
    const { store } = db.transaction('headToHeads');
    return Promise.all([store.getAllKeys(), store.getAll()]);
  })) ?? [[], []];
  return new Map<string, HeadToHead>(
    ids.map((id, index) => [id, read(headToHeadSchema, totals[index]) ?? NEVER_MET]),
  );
}
