import type { Result, Save } from './records.ts';
import type { Store } from './store.ts';
import { updateTally } from './tallies.ts';

/** Stores a result and ends its round, in one transaction. The round's id makes it count once. */
export function finishRound(store: Store, save: Save, result: Result): void {
  store.rounds.end(save, {
    result,
    async record(transaction) {
      const results = transaction.objectStore('results');
      // A backup may have brought this round's result from another device.
      if (await results.getKey(result.id)) return;
      await results.add(store.results.recordOf(result));
      await updateTally(transaction, result, 1);
    },
  });
}
