// Deleting a result. A tombstone takes its place, so that no backup brings it back.
import * as v from 'valibot';
import { transact, type Transaction } from '../database.ts';
import { deletedSchema, type Deleted, type Result } from '../records.ts';
import type { Store } from '../store.ts';
import { logKey } from './logs.ts';
import type { Ranking } from './ranking.ts';
import { attemptOf } from './ratings.ts';
import { count } from './summaries.ts';

/** Its schema says which of the result's fields it keeps. */
function tombstoneOf(ranking: Ranking, result: Result): Deleted {
  const attempt = attemptOf(ranking, result);
  return v.parse(deletedSchema, { ...result, ...(attempt && { attempt }) });
}

/** Takes a result and its log out, and leaves the totals to the caller. */
export const removeResult = (transaction: Transaction, result: Result): Promise<unknown> =>
  Promise.all([
    transaction.objectStore('results').delete(result.id),
    transaction.objectStore('logs').delete(logKey(result)),
  ]);

/** Rejects when the database cannot be written. */
export async function deleteResult({ outbox, database, ranking }: Store, { id }: Result) {
  await outbox.settled();
  if (outbox.pending.some((write) => write.result?.id === id)) {
    throw new Error('The result has not been stored yet.');
  }
  await database.use((connection) =>
    transact(connection, async (transaction) => {
      const result = ranking.parse(await transaction.objectStore('results').get(id));
      if (!result) return;
      await removeResult(transaction, result);
      await transaction.objectStore('deleted').put(tombstoneOf(ranking, result));
      await count(transaction, ranking, result, -1);
    }),
  );
}
