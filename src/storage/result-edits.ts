import { transact } from './database.ts';
import type { Result } from './records.ts';
import type { Store } from './store.ts';
import { updateTally } from './tallies.ts';

export function nameResult(store: Store, result: Result, name: string): void {
  store.outbox.send({
    result: { ...result, name },
    apply: (connection) =>
      transact(connection, async (transaction) => {
        const results = transaction.objectStore('results');
        const stored = await results.get(result.id);
        if (stored) await results.put({ ...stored, name });
        return true;
      }),
  });
}

/** Rejects when the database cannot be written. */
export async function deleteResult(store: Store, result: Result): Promise<void> {
  const { outbox, database } = store;
  await outbox.settled();
  if (outbox.pending.some((write) => write.result?.id === result.id)) {
    throw new Error('The result has not been stored yet.');
  }
  await database.use((connection) =>
    transact(connection, async (transaction) => {
      const results = transaction.objectStore('results');
      if (!(await results.getKey(result.id))) return;
      await results.delete(result.id);
      await updateTally(transaction, result, -1);
    }),
  );
}
